import "../game/coach/coach.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BOT_PACE } from "../../shared/bot-pace.ts";
import type { Kind } from "../../shared/game.ts";
import { FACTS, KINDS } from "../../shared/games/index.ts";
import type { NewGame } from "../../shared/http.ts";
import { navigate, urlOf } from "../browser/navigation.ts";
import { Alert } from "../components/Alert.tsx";
import { useAction } from "../components/action.ts";
import { Icon } from "../components/Icon.tsx";
import { PaceSelect } from "../game/coach/PaceSelect.tsx";
import { GAMES } from "../games/index.ts";
import { chosenRules } from "../maps/chosen-rules.ts";
import { api } from "../net/api.ts";
import { saveToken, tokenFor } from "../net/tokens.ts";

async function watchBot(kind: Kind, pace: number): Promise<void> {
  const { generator } = GAMES[kind];
  const body = {
    kind,
    map: { random: generator?.options({ difficulty: generator.difficulties?.at(-1) }) },
    rules: chosenRules(kind),
  };
  const { id, token } = await api<NewGame>("POST", "api/games", { body, token: tokenFor("instructor") });
  await api("PUT", `api/games/${id}/bot`, { token, body: { pace } });
  saveToken("game", id, token);
  navigate(`play/${id}`);
}

export default function WorkshopCard(): VNode {
  const [pace, setPace] = useState(BOT_PACE.usual);
  const action = useAction();
  return (
    <section class="card stack" aria-labelledby="home-workshop">
      <h2 id="home-workshop">Map workshop</h2>
      <p class="muted">Paint a map or mend a broken file, with proof that it can be won.</p>
      <a class="button" href={urlOf("editor")}>
        Open the map editor
      </a>
      <fieldset>
        <legend>Watch a bot play a new map</legend>
        <div class="bot-controls">
          {KINDS.filter((kind) => GAMES[kind].hints && GAMES[kind].generator).map((kind) => (
            <button
              key={kind}
              type="button"
              class="small"
              aria-label={`${FACTS[kind].title} bot`}
              onClick={() => action.run(() => watchBot(kind, pace))}
            >
              <Icon name="play" />
              {FACTS[kind].title}
            </button>
          ))}
          <PaceSelect pace={pace} onPace={setPace} />
        </div>
      </fieldset>
      <Alert text={action.error?.message} />
    </section>
  );
}
