"""What a solid die shows, read from where the browser draws its pips."""

from kosti.games._cube import Cube

# Looks at the die from its upper corner, with its animations stopped at their start or their end.
LOOK = """(atStart) => {
    const scene = document.querySelector(".cube-scene");
    for (const motion of scene.getAnimations({ subtree: true })) {
        motion.pause();
        motion.currentTime = atStart ? 0 : motion.effect.getComputedTiming().endTime;
    }
    const { x, y, width, height } = scene.getBoundingClientRect();
    const edge = scene.querySelector(".cube").offsetWidth;
    return [[0, -0.37], [-0.35, 0.25], [0.35, 0.25]].map(([across, down]) => document
        .elementFromPoint(x + width / 2 + across * edge, y + height / 2 + down * edge)
        .closest(".cube-face").querySelectorAll("circle").length);
}"""


def seen(screen, at_start=False):
    return Cube(*screen.page.evaluate(LOOK, at_start))
