"""Close the gap that removed text leaves."""

_CLOSING_PUNCTUATION = tuple(".,;:!?)。，、")


class Spacer:
    """Holds back white space until it knows what follows. With nothing removed, it changes nothing."""

    def __init__(self) -> None:
        self._space: list[str] = []
        self._space_before_removal: str | None = None
        self._started = False

    def write(self, text: str) -> str:
        words = text.strip()
        if not words:
            self._space.append(text)
            return ""
        leading, _, trailing = text.partition(words)
        self._space.append(leading)
        gap = self._gap()
        if self._space_before_removal is not None:
            hugs = words.startswith(_CLOSING_PUNCTUATION) and "\n" not in gap
            gap = "" if hugs or not self._started else gap
        self._space, self._space_before_removal, self._started = [trailing], None, True
        return gap + words

    def remove(self) -> None:
        self._space_before_removal, self._space = self._gap(), []

    def finish(self) -> str:
        gap = self._gap() if self._space_before_removal is None else ""
        self._space = []
        return gap

    def _gap(self) -> str:
        before, after = self._space_before_removal or "", "".join(self._space)
        return after if not before or after.count("\n") > before.count("\n") else before
