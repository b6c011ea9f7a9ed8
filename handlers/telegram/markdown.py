"""A model's Markdown as plain text and the marks on it."""

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

_SYNTAX = re.compile(r"[*_`~\[]|<http|^[ \t]*[-+#>]", re.MULTILINE)
# Telegram refuses the whole message over one link whose host it can't read.
_WEB_ADDRESS = re.compile(r"https?://[\w-]+(\.[\w-]+)+(:\d{1,5})?([/?#]\S*)?", re.IGNORECASE)
_LANGUAGE = re.compile(r"[A-Za-z][A-Za-z0-9+#-]{0,19}")
_LETTER = re.compile(r"[^\W_]")
_OPERAND = re.compile(r"[A-Za-z0-9()\[\]]")
_CJK = re.compile("[\u3000-\u9fff\uff00-\uffef]")
_KINDS = {
    "strong": "bold",
    "heading": "bold",
    "em": "italic",
    "s": "strikethrough",
    "link": "text_link",
    "blockquote": "blockquote",
}


class Mark(NamedTuple):
    """A stretch of styled text, measured in characters. It becomes a Telegram entity."""

    start: int
    end: int
    kind: str
    url: str | None = None
    language: str | None = None
    time: dict[str, int | str] | None = None  # the fields of a `date_time` entity


def read_markdown(source: str) -> tuple[str, list[Mark]]:
    """The text that `source` shows, and its marks. If formatting would lose a word, the source is returned as typed."""
    if not _SYNTAX.search(source):
        return source, []
    body = re.sub(r"\r\n?", "\n", source.strip())
    page = _Page(source[: len(source) - len(source.lstrip())], body.split("\n"))
    page.write(_parser().parse(body))
    kept = page.text + "".join(mark.url or mark.language or "" for mark in page.marks)
    if not page.text.strip() or len(_LETTER.findall(kept)) < len(_LETTER.findall(body)):
        return source, []
    return page.text + source[len(source.rstrip()) :], page.marks


class _Page:
    """Text and marks, growing token by token."""

    def __init__(self, text: str, lines: list[str]) -> None:
        self.text = text
        self.marks: list[Mark] = []
        self._lines = lines
        self._line = 0
        self._open: list[Mark] = []
        self._list_depth = 0
        self._after_bullet = False

    def write(self, tokens: list["Token"]) -> None:
        for token in tokens:
            if token.map:
                self._move_to(token.map[0])
            name = token.type.removesuffix("_open").removesuffix("_close")
            if name in _KINDS:
                self._toggle(_KINDS[name], token)
            elif name == "list_item":
                self._list_item(token)
            elif name == "inline":
                self.write(token.children or [])
            elif name == "image":
                self._add(token.content or str(token.attrs["src"]), "text_link", url=str(token.attrs["src"]))
            elif name == "fence":
                self._fence(token)
            elif name == "code_inline":
                self._add(token.content, "code")
            elif name in ("softbreak", "hardbreak"):
                self._add("\n" + "  " * self._list_depth)
            else:
                self._add("———" if name == "hr" else token.content)

    def _move_to(self, line: int) -> None:
        """Start a block on a new line, after a blank one where the source has one."""
        if line > self._line:
            self.text += "\n" if self._lines[line - 1].strip("> \t") else "\n\n"
            self._line, self._after_bullet = line, False

    def _add(self, text: str, kind: str | None = None, url: str | None = None, language: str | None = None) -> None:
        if not text:
            return
        if self._after_bullet:
            self.text += " "
            self._after_bullet = False
        if kind:
            self.marks.append(Mark(len(self.text), len(self.text) + len(text), kind, url, language))
        self.text += text

    def _toggle(self, kind: str, token: "Token") -> None:
        if token.nesting > 0:
            url = str(token.attrs["href"]) if kind == "text_link" else None
            self._open.append(Mark(len(self.text) + self._after_bullet, 0, kind, url))
            return
        mark = self._open.pop()
        if mark.url and len(self.text) <= mark.start:
            self._add(mark.url)
        # Telegram can't nest a quote in a quote, and bold in bold adds nothing.
        if len(self.text) > mark.start and all(outer.kind != kind for outer in self._open):
            self.marks.append(mark._replace(end=len(self.text)))

    def _list_item(self, token: "Token") -> None:
        if token.nesting > 0:
            indent = "" if self._after_bullet else "  " * self._list_depth
            self._add(indent + (token.info + token.markup if token.info else "•"))
            self._after_bullet = True
        self._list_depth += token.nesting

    def _fence(self, token: "Token") -> None:
        info, code = token.info.strip(), token.content.rstrip("\n")
        if code and _LANGUAGE.fullmatch(info):
            self._add(code, "pre", language=info)
        else:
            self._add("\n".join(filter(None, (info, code))), "pre")


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return _WEB_ADDRESS.fullmatch(url) is not None

    parser = Parser("commonmark", {"html": False}).enable("strikethrough")
    parser.disable(["code", "entity", "lheading", "reference"])
    parser.inline.ruler.at("emphasis", _emphasis)
    return parser


def _emphasis(state: "StateInline", silent: bool) -> bool:
    """CommonMark's emphasis, except that it spares `2*3*4` and `__init__`, and works beside Chinese punctuation."""
    from markdown_it.rules_inline import emphasis

    start = state.pos
    if not emphasis.tokenize(state, silent):
        return False
    before, run, after = state.src[start - 1 : start], state.src[start : state.pos], state.src[state.pos :][:1]
    for delimiter in state.delimiters[-len(run) :]:
        if run.startswith("__") or (before.isdigit() and after.isdigit()):
            delimiter.open = delimiter.close = False
        elif _OPERAND.match(before) and _OPERAND.match(after) and before not in "([":
            delimiter.open = False
        elif run.startswith("**") and _CJK.search(before + after):
            delimiter.open, delimiter.close = bool(after.strip()), bool(before.strip())
    return True
