import type { ComponentProps, VNode } from "preact";
import { Icon } from "../../components/Icon.tsx";

type StepButton = readonly [
  icon: ComponentProps<typeof Icon>["name"],
  name: string,
  key: string,
  act: () => void,
];

export function StepButtons({ buttons, small }: { buttons: readonly StepButton[]; small?: boolean }): VNode {
  return (
    <div class="timeline-buttons">
      {buttons.map(([icon, name, key, act]) => (
        <button
          key={key}
          type="button"
          class={small ? "small quiet" : "quiet"}
          aria-label={name}
          title={`${name} (${key})`}
          onClick={act}
        >
          <Icon name={icon} />
        </button>
      ))}
    </div>
  );
}
