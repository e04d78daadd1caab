import type { VNode } from "preact";
import type { View } from "../../../shared/game.ts";
import { isOver } from "../../../shared/view.ts";
import { pictureOfBoard } from "../../board/picture.ts";
import { saveFile } from "../../browser/save-file.ts";
import { Alert } from "../../components/Alert.tsx";
import { useAction } from "../../components/action.ts";
import { Icon } from "../../components/Icon.tsx";
import { artOf } from "../../games/index.ts";

export function SavePicture({ view, class: style }: { view: View; class?: string }): VNode {
  const action = useAction();
  const { kind, board, reason, status, state, seq } = view;
  async function save(): Promise<void> {
    const scene = {
      art: artOf(kind),
      board,
      reason,
      status,
      revealed: isOver(state),
      lost: state === "lost",
    };
    saveFile(await pictureOfBoard(scene), `${kind}-step-${seq}.png`);
  }
  return (
    <>
      <button type="button" class={style} disabled={board.length === 0} onClick={() => action.run(save)}>
        <Icon name="download" />
        Save the board (PNG)
      </button>
      <Alert text={action.error?.message} />
    </>
  );
}
