import type { ClassRole, ClassView, HostDetails } from "../../../shared/classroom.ts";
import { unusualRules } from "../../../shared/house-rules.ts";
import { offeredActions } from "../core/allowed.ts";
import type { ClassSnapshot } from "../core/machine.ts";
import { allRounds } from "../core/state/context.ts";
import { studentsIn } from "../core/state/student.ts";
import { labTally } from "../lab/tally.ts";
import { ballotView, resultView } from "./ballot-views.ts";
import { lessonNotes, lessonView } from "./lesson-views.ts";
import { type Addresses, chosenAddress } from "./room-address.ts";
import { type Scene, sceneOf } from "./scene.ts";

// The allow-lists: every field that a host, a projector or a student gets is named here.

/** Students get only the leading choices, or a tally's traffic would grow with the square of the class. */
const STUDENTS_TALLY = 5;

function hostDetails(
  snapshot: ClassSnapshot,
  scene: Scene,
  { baseUrls, loopbackOnly }: Addresses,
): HostDetails {
  const { context } = snapshot;
  return {
    baseUrls,
    loopbackOnly,
    can: offeredActions(snapshot),
    lesson: context.lesson && lessonNotes(snapshot, context.lesson, scene),
    reachedAt: context.reachedAt,
    socketBlocked: context.socketBlocked,
    warning: context.round?.warning ?? null,
    rounds: allRounds(context).map(({ number, mode, kind, mapName, game }) => ({
      number,
      mode,
      kind,
      mapName,
      game,
    })),
  };
}

export function classView(
  { code, snapshot, revision }: { code: string; snapshot: ClassSnapshot; revision: number },
  role: ClassRole,
  addresses: Addresses,
): ClassView {
  const scene = sceneOf(snapshot, role);
  const { context } = scene;
  const { round, result, settings } = context;
  const address = chosenAddress(context, addresses);
  const mostChoices =
    role === "student" && round?.mode === "crowd" ? STUDENTS_TALLY : Number.POSITIVE_INFINITY;
  return {
    class: code,
    revision,
    title: settings.title,
    blank: settings.blank,
    state: scene.state,
    students: studentsIn(context.students).length,
    // Only the host is told of a chosen address that is out of date.
    settings: address || role === "host" ? settings : { ...settings, baseUrl: null },
    baseUrl: address ?? addresses.baseUrls[0] ?? null,
    round: round && {
      number: round.number,
      mode: round.mode,
      kind: round.kind,
      rules: round.lab?.rules ?? unusualRules(round.kind, round.map?.rules),
      part: round.lab?.part,
      game: round.game,
      startedAt: round.startedAt,
      endedAt: round.endedAt,
      covered: round.covered,
      spotlight: round.spotlight,
      voteSeconds: round.voteSeconds,
      lenient: round.lenient ?? false,
      program: round.program,
      showing: round.showing,
      pointer: round.pointer,
      panes: round.panes,
      hold: round.hold,
    },
    ballot: ballotView(context, mostChoices),
    result: result && resultView(round?.kind, result, mostChoices),
    lesson: context.lesson && lessonView(context.lesson, scene),
    ...(round?.lab && role !== "student" && { lab: labTally(round.kind, round.lab, context.students) }),
    ...(role === "host" && { host: hostDetails(snapshot, scene, addresses) }),
  };
}
