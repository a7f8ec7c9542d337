"""The streaming transform between the model and the user."""

from collections.abc import Collection

from ..repair.names import ToolNames
from ..repair.scanner import Kind, Piece, Scanner
from .citations import Citation, CitationReader
from .spacing import Spacer


class Cleaner:
    """Cleans one reply. The text it returns is the same however the reply is cut into chunks."""

    def __init__(self, source_ids: Collection[str], tool_names: ToolNames) -> None:
        self._scanner = Scanner(tool_names)
        self._citations = CitationReader(source_ids)
        self._spacer = Spacer()

    def feed(self, chunk: str) -> str:
        """Return what can be shown now."""
        return "".join(map(self._show, self._scanner.feed(chunk)))

    def finish(self) -> str:
        """Return what was still held back."""
        shown = "".join(map(self._show, self._scanner.feed("", final=True)))
        return shown + self._show_prose("", final=True) + self._spacer.finish()

    def _show(self, piece: Piece) -> str:
        if piece.kind is Kind.PROSE:
            return self._show_prose(piece.text, final=False)
        shown = self._show_prose("", final=True)
        if piece.kind is Kind.VERBATIM:
            return shown + self._spacer.write(piece.text)
        self._spacer.remove()
        return shown

    def _show_prose(self, text: str, final: bool) -> str:
        shown = []
        for part in self._citations.feed(text, final):
            if not isinstance(part, Citation):
                shown.append(self._spacer.write(part))
            elif part.ids:
                shown.append(self._spacer.write(" ".join(f"[#{source}]" for source in part.ids)))
            else:
                self._spacer.remove()
        return "".join(shown)
