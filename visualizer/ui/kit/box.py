"""Rectangles in layout units, which the canvas scales to pixels."""

from dataclasses import dataclass


@dataclass(slots=True)
class Box:
    """A rectangle. The `take_` methods shrink it; the others leave it as it is."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: tuple[float, float]) -> bool:
        """Whether `point` is inside. The right and bottom edges are outside."""
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float = 0, down: float = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: float, height: float) -> "Box":
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def kept_within(self, limits: "Box") -> "Box":
        """This box, moved into `limits`. If it is too large, its top left corner stays inside."""
        x = max(min(self.x, limits.right - self.width), limits.x)
        y = max(min(self.y, limits.bottom - self.height), limits.y)
        return Box(x, y, self.width, self.height)

    def take_top(self, height: float, gap: float = 0) -> "Box":
        """Cut a strip and a gap off the top, and return the strip."""
        strip = Box(self.x, self.y, self.width, height)
        self.y += height + gap
        self.height -= height + gap
        return strip

    def take_bottom(self, height: float, gap: float = 0) -> "Box":
        self.height -= height + gap
        return Box(self.x, self.bottom + gap, self.width, height)

    def take_left(self, width: float, gap: float = 0) -> "Box":
        strip = Box(self.x, self.y, width, self.height)
        self.x += width + gap
        self.width -= width + gap
        return strip

    def take_right(self, width: float, gap: float = 0) -> "Box":
        self.width -= width + gap
        return Box(self.right + gap, self.y, width, self.height)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.x + n * (width + gap), self.y, width, self.height) for n in range(count)]
