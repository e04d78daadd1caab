import "./coach.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BOT_PACE } from "../../shared/bot-pace.ts";
import type { Kind } from "../../shared/game.ts";
import type { NewGame } from "../../shared/http.ts";
import { Alert } from "../components/Alert.tsx";
import { useAction } from "../components/action.ts";
import { Icon } from "../components/Icon.tsx";
import { KINDS } from "../game/kinds.ts";
import { navigate, urlOf } from "../navigation.ts";
import { api } from "../net/api.ts";
import { saveToken, tokenFor } from "../net/tokens.ts";
import { PaceSelect } from "./PaceSelect.tsx";

async function watchBot(kind: Kind, pace: number): Promise<void> {
  const body = { kind, map: { random: kind === "pirates" ? { difficulty: "hard" } : {} } };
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
          {(Object.keys(KINDS) as Kind[]).map((kind) => (
            <button
              key={kind}
              type="button"
              class="small"
              aria-label={`${KINDS[kind].name} bot`}
              onClick={() => action.run(() => watchBot(kind, pace))}
            >
              <Icon name="play" />
              {KINDS[kind].name}
            </button>
          ))}
          <PaceSelect pace={pace} onPace={setPace} />
        </div>
      </fieldset>
      <Alert text={action.error?.message} />
    </section>
  );
}
