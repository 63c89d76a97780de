"""Fullscreen, and Present: the picture and its words alone, with the controls asleep."""

WAKING_SECONDS = 2.5  # How long the controls show in Present, once woken.


class Projector:
    def __init__(self) -> None:
        self.is_presenting = False
        self.is_blank = False
        self._is_fullscreen = False
        self._seconds_awake = 0.0

    @property
    def is_fullscreen(self) -> bool:
        return self._is_fullscreen or self.is_presenting

    @property
    def shows_controls(self) -> bool:
        """Whether the controls are on show. In Present they are only while awake."""
        return not self.is_presenting or self._seconds_awake > 0

    def present(self, is_on: bool = True) -> None:
        self.is_presenting = is_on
        self.is_blank = False
        self._seconds_awake = 0

    def toggle_fullscreen(self) -> None:
        """Fill the screen, or go back to a window. Either way, Present ends."""
        self._is_fullscreen = not self.is_fullscreen
        self.present(is_on=False)

    def back_out(self) -> None:
        if self.is_presenting:
            self.present(is_on=False)
        else:
            self._is_fullscreen = False

    def toggle_blank(self) -> None:
        self.is_blank = not self.is_blank

    def wake(self) -> None:
        self._seconds_awake = WAKING_SECONDS

    def tick(self, seconds: float) -> None:
        self._seconds_awake -= seconds
