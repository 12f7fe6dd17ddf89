package dev.deskhand.core.internal.act;

import dev.deskhand.Point;
import dev.deskhand.Rect;
import dev.deskhand.Risk;
import dev.deskhand.RootKind;
import dev.deskhand.Source;
import dev.deskhand.State;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.guard.Activation;
import dev.deskhand.core.internal.guard.RiskJudge;
import dev.deskhand.internal.ActionSpec;
import dev.deskhand.spi.Command;
import dev.deskhand.spi.Verb;
import java.util.List;
import java.util.Optional;

/** Real mouse input: aims, checks what lies under the point, and sends. */
final class Pointer {
  private record Aim(ListedRoot root, Point point, Optional<Target> target) {
    Command.Builder command(Verb verb) {
      return Command.builder(verb)
          .addPath(point)
          .target(target.filter(aimed -> aimed.item().source() == Source.TREE).map(Target::node));
    }
  }

  private final Scene scene;
  private final Viewport viewport;

  Pointer(Scene scene, Viewport viewport) {
    this.scene = scene;
    this.viewport = viewport;
  }

  void click(Target target) {
    Aim aim = aim(target);
    activate(aim, aim.command(Verb.CLICK).build());
  }

  void click(Optional<Target> target, ActionSpec spec) {
    Aim aim = aim(target, spec.point());
    activate(
        aim, aim.command(Verb.CLICK).button(spec.button()).clickCount(spec.clickCount()).build());
  }

  void drag(Optional<Target> target, List<Point> path) {
    Aim aim = aim(target, Optional.of(path.get(0)));
    path.forEach(point -> requireAdmitted(aim.root(), point));
    activate(
        aim,
        aim.command(Verb.DRAG)
            .addAllPath(target.isPresent() ? path : path.subList(1, path.size()))
            .build());
  }

  void move(Optional<Target> target, ActionSpec spec) {
    Aim aim = aim(target, spec.point());
    scene.send(aim.root(), aim.command(Verb.MOVE_MOUSE).build());
  }

  void wheel(Optional<Target> target, ActionSpec spec) {
    Aim aim = aim(target, spec.point());
    scene.send(
        aim.root(),
        aim.command(Verb.WHEEL).scrollX(spec.scrollX()).scrollY(spec.scrollY()).build());
  }

  private Aim aim(Optional<Target> target, Optional<Point> given) {
    if (target.isPresent()) {
      return aim(target.get());
    }
    Point point = given.orElseGet(() -> scene.home().bounds().center());
    // Checked before our window is raised: what the caller pointed at is what was on top.
    ListedRoot root =
        scene.rootsOfApp().stream()
            .filter(own -> own.bounds().contains(point))
            .findFirst()
            .orElseGet(scene::home);
    requireAdmitted(root, point);
    scene.requireUnblocked(root);
    ListedRoot active = scene.activate(root);
    requireAdmitted(active, point);
    return new Aim(active, point, Optional.empty());
  }

  private Aim aim(Target target) {
    ListedRoot root = scene.activate(target.root());
    // Raising can move a window, and waiting for the mouse can take a while.
    boolean settled = root.equals(target.root()) || target.item().source() == Source.OCR;
    Target fresh =
        viewport.reveal(
            settled ? target : Targets.refresh(scene, root, target.item(), target.part()));
    Rect visible =
        viewport
            .visiblePart(fresh)
            .orElseThrow(
                () ->
                    StepFailure.didnt(
                        fresh
                            + (fresh.is(State.SHOWING)
                                ? " is not in view, and could not be scrolled there."
                                : " is not showing. Open the menu that holds it first.")));
    scene.operation.aimedAt(visible);
    requireAdmitted(root, visible.center());
    return new Aim(root, visible.center(), Optional.of(fresh));
  }

  /** Refuses a point at which the topmost window is that of a denied app. */
  private void requireAdmitted(ListedRoot root, Point point) {
    if (root.kind() != RootKind.BROWSER_PAGE) {
      scene.listing().roots().stream()
          .filter(other -> other.isShowing() && other.bounds().contains(point))
          .findFirst()
          .ifPresent(topmost -> scene.services.guard().apps().require(topmost, scene.listing()));
    }
  }

  private void activate(Aim aim, Command command) {
    if (scene.confirm(judge(aim), () -> judge(aim))) {
      // The user has been to another window to answer.
      requireAdmitted(scene.activate(aim.root()), aim.point());
    }
    scene.send(aim.root(), command);
  }

  private Optional<Activation> judge(Aim aim) {
    RiskJudge risks = scene.services.guard().risks();
    Optional<Activation> ofTarget = aim.target().flatMap(target -> risks.ofControl(target.item()));
    if (!risks.isWatchful()) {
      return ofTarget;
    }
    // The middle of a harmless container may be a Delete button, so the point is judged too.
    Optional<Activation> ofPoint =
        risks.ofPoint(scene.read(aim.root()).stream().toList(), aim.point());
    boolean riskyPoint =
        ofPoint.filter(found -> found.risk() != Risk.UNKNOWN_ACTIVATION).isPresent();
    return riskyPoint || aim.target().isEmpty() ? ofPoint : ofTarget;
  }
}
