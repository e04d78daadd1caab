import { expect, test } from "vitest";
import { tidyText } from "../../../server/classroom/roster/names.ts";
import { soundsRude } from "../../../server/classroom/roster/rude-words.ts";
import { timedClass } from "../../support/record.ts";

const list = (text) => text.split(/,\s*/);

const REAL_NAMES =
  list(`Anushka, Annalise, Harshit, Shital, Fukuda, Bich Ngoc, Siriporn, Cummings, Dickinson, Fagan,
  Semenov, Alexandra Konstantinopoulou, علی\u200cرضا, ශ්\u200dරියානි, Kshitij, Akshita, Dikshit, Sukhdeep, Hardik, Anusha,
  Pornthip, Kittiporn, Thitiporn, Titiporn, Yamashita, Matsushita, Fukushima, Takeshita, Phuc, Bích, Phuoc, Fu Wei,
  Shi Ting, Shi-Ting, Wan K., Ana L., Assaf, Hassan, Nasser, Cassandra, Arsène, Analía, Kanal, Hancock, Cockburn,
  Dickens, Dicky, Cumming, Titus, Tiit, Nigel, Nigar, Shittu, Shetty, Wankhede, Penistone, Sexton, Kuntz, Fuchs, Janus,
  O'Shea, J. R. R. Tolkien, Сима, Νίκος, 山下, ကျော်ကျော်, അര്\u200dജുന്\u200d, 葛\u{e0100}城, José 2, 455`);

const RUDE_NAMES =
  list(`fuck, FUCK, Fuck You, FuckYou, fuckoff, motherfucker, xX_fuck_Xx, f u c k, F.U.C.K, f-u-c-k,
  fuuuuck, f*ck, fück, ｆｕｃｋ, fu\u200bck, fuсk, sh1t, $hit, sh!t, sh1t99, shiit, bullshit, shithead, Captain Shit,
  b1tch, bitches, a$$hole, @ss, dumbass, Big Dick, dickhead, cocksucker, c u n t, n1gger, faggot, wanker, p0rn, tits`);

test("real names are neither doubted nor changed", () => {
  expect(REAL_NAMES.filter(soundsRude)).toEqual([]);
  expect(REAL_NAMES.map(tidyText)).toEqual(REAL_NAMES);
});

test("whole rude words are doubted, in their disguises too", () => {
  expect(RUDE_NAMES.filter((name) => !soundsRude(name))).toEqual([]);
});

test("joiners that spell nothing, and piles of accents, are dropped", () => {
  const typed = ["A\u200dn\u200cn", "\u200d", "علی\u200c\u200c\u200cرضا", `x${"\u0301".repeat(30)}`];
  expect(typed.map(tidyText)).toEqual(["Ann", "", "علی\u200cرضا", `x${"\u0301".repeat(3)}`]);
});

test("40 characters are seated as typed, and a joiner alone does not make a name distinct", async () => {
  const { room } = await timedClass({ typedNames: true });
  const seated = [];
  for (const name of ["n".repeat(40), "n".repeat(40), "علی\u200cرضا", "علیرضا"])
    seated.push((await room.join({ name })).name);
  expect(seated).toEqual(["n".repeat(40), `${"n".repeat(38)} 2`, "علی\u200cرضا", "علیرضا 2"]);
});

test.each([
  ["Dick van Dyke", "until the host allows", "Dick van Dyke"],
  ["Wolfe".repeat(9), "limited to 40 characters", "Wolfe"],
])(
  "%s is seated under a generated name, and only the host sees what was typed",
  async (name, why, chosen) => {
    const { room } = await timedClass({ typedNames: true });
    const [host, projector] = [await room.screen(room.token), await room.screen()];
    const student = await room.join({ name });
    expect(student).toMatchObject({
      name: expect.stringMatching(/^\w+ \w+$/),
      notice: expect.stringContaining(why),
    });
    expect((await student.me()).notice).toContain(why);
    await expect.poll(host.rows).toMatchObject([{ name: student.name, typedName: name }]);
    await expect.poll(projector.rows).toHaveLength(1);
    expect(projector.texts.join()).not.toContain(name);

    await room.host("PATCH", `/students/${student.id}`, { name: chosen });
    await expect
      .poll(() => host.rows().map((row) => [row.name, row.typedName]))
      .toEqual([[chosen, undefined]]);
    expect((await student.me()).notice).toBeUndefined();
  },
);
