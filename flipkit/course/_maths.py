"""The LaTeX of school probability as MathML, which a browser draws with no script, and prints."""

import re
from collections import deque
from html import escape

BETWEEN_DOLLARS = r"\$\$(?s:[^$]+?)\$\$|\$(?![\s$])[^$\n]*?(?<![\s\\])\$(?!\d)"
"""Prices, as in "$5 or $10", don't match."""
_TOKEN = re.compile(r"\\(?:text|mathrm|operatorname) *\{[^{}]*\}|\\[a-zA-Z]+|\\.|\d+\.\d+|\d+|\S")
_SIGNS = dict(
    pair.split("=")
    for pair in re.findall(
        r"\S+",
        """times=× cdot=· div=÷ pm=± le=≤ leq=≤ ge=≥ geq=≥ ne=≠ neq=≠ approx=≈ sim=∼ cap=∩ cup=∪
        mid=∣ in=∈ to=→ rightarrow=→ Rightarrow=⇒ sum=∑ prod=∏ int=∫ dots=… ldots=… cdots=⋯
        infty=∞ emptyset=∅ alpha=α beta=β lambda=λ mu=μ pi=π sigma=σ theta=θ chi=χ Omega=Ω lt=<
        gt=>""",
    )
)
_SPACES = {",", ";", ":", " ", "\\", "quad", "qquad"}
_STYLES = {"left", "right", "displaystyle", "mathbf", "mathbb", "mathit", "big", "Big", "!"}
_ACCENTS = {"bar": "¯", "overline": "¯", "hat": "^"}


def mathml(between_dollars: str) -> str:
    tokens = deque(_TOKEN.findall(between_dollars.strip("$")))
    display = ' display="block"' if between_dollars.startswith("$$") else ""
    return f"<math{display}>{_row(tokens)}</math>"


def _row(tokens: deque[str]) -> str:
    parts: list[str] = []
    while tokens and (token := tokens.popleft()) != "}":
        if token in ("^", "_") and parts:
            kind = "msup" if token == "^" else "msub"
            parts[-1] = f"<{kind}>{parts[-1]}{_argument(tokens)}</{kind}>"
        else:
            parts.append(_part(token, tokens))
    return f"<mrow>{''.join(parts)}</mrow>"


def _argument(tokens: deque[str]) -> str:
    token = tokens.popleft() if tokens else "{"
    if token.isdecimal() and token[1:]:  # \frac16 is a sixth
        tokens.appendleft(token[1:])
        token = token[0]
    return _part(token, tokens)


def _part(token: str, tokens: deque[str]) -> str:
    if token == "{":
        return _row(tokens)
    if not token.startswith("\\"):
        kind = "mn" if token[0].isdecimal() else "mi" if token.isalpha() else "mo"
        return f'<{kind} stretchy="false">{escape(token.replace("-", "−"))}</{kind}>'
    name = token[1:]
    if name in ("frac", "dfrac", "tfrac"):
        return f"<mfrac>{_argument(tokens)}{_argument(tokens)}</mfrac>"
    if name in ("binom", "dbinom"):
        pair = f'<mfrac linethickness="0">{_argument(tokens)}{_argument(tokens)}</mfrac>'
        return f"<mrow><mo>(</mo>{pair}<mo>)</mo></mrow>"
    if name == "sqrt":
        return f"<msqrt>{_argument(tokens)}</msqrt>"
    if name in _ACCENTS:
        return f'<mover accent="true">{_argument(tokens)}<mo>{_ACCENTS[name]}</mo></mover>'
    if name in _SPACES or name in _STYLES:
        return '<mspace width="0.3em"></mspace>' if name in _SPACES else "<mrow></mrow>"
    if name in _SIGNS:
        kind = "mi" if _SIGNS[name].isalpha() else "mo"
        return f"<{kind}>{escape(_SIGNS[name])}</{kind}>"
    words = name.partition("{")[2][:-1] if name.endswith("}") and name[1:] else name
    return f"<mtext>{escape(words).replace(' ', '&nbsp;')}</mtext>"
