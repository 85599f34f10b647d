"""The virtual DOM, on a blank page with no server or kernel."""

from pathlib import Path

import pytest

import flipkit_widgets
from support.static_host import static_host

# Each case is a script, and what it must give. `draw` patches `root`, and `$` looks inside it.
CASES = {
    "text is never markup": (
        "draw(h('p', '<b>x</b>')); return [root.textContent, $('b')]",
        ["<b>x</b>", None],
    ),
    "lists flatten, nothing is left out, and zero is shown": (
        "draw([null, false, [true, ['a', 0]], undefined]); return root.innerHTML",
        "a0",
    ),
    "classes come from the selector, lists and objects": (
        "draw(h('.a.b', {class: ['c', {d: true, e: false}, null]})); return root.innerHTML",
        '<div class="a b c d"></div>',
    ),
    "false drops an attribute, but not an aria one": (
        "draw(h('button', {disabled: true, hidden: false, 'aria-pressed': false}));"
        "return root.innerHTML",
        '<button disabled="" aria-pressed="false"></button>',
    ),
    "a prop that is left out goes": (
        "draw(h('p.a', {title: 't'})); draw(h('p')); return root.innerHTML",
        "<p></p>",
    ),
    "styles may be an object": (
        "draw(h('p', {style: {marginTop: 0, '--myInk': 'red', color: null}}));"
        "return $('p').style.cssText",
        "margin-top: 0px; --myInk: red;",
    ),
    "an element stays while its text changes": (
        "draw(h('p', 'a')); const p = $('p'); draw(h('p', 'b'));"
        "return [p === $('p'), p.textContent]",
        [True, "b"],
    ),
    "another tag is another element": (
        "draw(h('p', 'a')); draw(h('b', 'a')); return root.innerHTML",
        "<b>a</b>",
    ),
    "drawing the same again touches nothing": (
        "const view = () => h('ul.a', {style: 'color: red'}, h('li', {key: 1}, 'x'), 'y');"
        "draw(view()); const seen = new MutationObserver(() => {});"
        "const all = {subtree: true, childList: true, attributes: true, characterData: true};"
        "seen.observe(root, all);"
        "draw(view()); return seen.takeRecords().length",
        0,
    ),
    "keyed elements move": (
        "const list = (keys) => draw([...keys].map((key) => h('i', {key}, key)));"
        "list('abc'); const before = [...root.children]; list('cda');"
        "return [root.textContent, [...root.children].map((each) => before.indexOf(each))]",
        ["cda", [2, -1, 0]],
    ),
    "a repeated key loses nothing": (
        "const list = (texts) => draw([...texts].map((text) => h('i', {key: 1}, text)));"
        "list('ab'); list('cde'); return root.textContent",
        "cde",
    ),
    "a message above a box leaves its text and focus alone": (
        "const view = (note) => draw([note && h('p', note), h('input', {value: ''})]);"
        "view(null); $('input').focus(); $('input').value = 'half'; view('Hello');"
        "return [$('input').value, document.activeElement === $('input')]",
        ["half", True],
    ),
    "a new value replaces what was typed": (
        "draw(h('input', {value: 'a'})); $('input').value = 'typed';"
        "draw(h('input', {value: 'b'})); return $('input').value",
        "b",
    ),
    "a select takes its value after its options": (
        "draw(h('select', {value: 'b'}, h('option', 'a'), h('option', 'b')));"
        "return $('select').value",
        "b",
    ),
    "a switch snaps back only once Python has answered": (
        "const box = () => h('input', {type: 'checkbox', checked: false});"
        "draw(box()); $('input').click(); draw(box(), undefined, true);"
        "const waiting = $('input').checked; draw(box()); return [waiting, $('input').checked]",
        [True, False],
    ),
    "only the newest handler runs, and then the redraw": (
        "const calls = []; const after = () => calls.push('after');"
        "for (const n of [1, 2]) draw(h('button', {onclick: () => calls.push(n)}), after);"
        "$('button').click(); draw(h('button')); $('button').click(); return calls",
        [2, "after"],
    ),
    "a slow handler is followed by a second redraw": (
        "let redraws = 0; draw(h('button', {onclick: async () => {}}), () => redraws++);"
        "$('button').click(); await new Promise(setTimeout); return redraws",
        2,
    ),
    "a ref is called once, on the page": (
        "const calls = [];"
        "const view = () => h('p', h('b', {ref: (b) => calls.push(b.isConnected)}));"
        "draw(view()); draw(view()); return calls",
        [True],
    ),
    "pictures are SVG, but for a foreignObject's insides": (
        "draw(h('svg', h('circle'), h('foreignObject', h('p'))));"
        "return ['circle', 'p'].map((tag) => $(tag) instanceof SVGElement)",
        [True, False],
    ),
    "a ready-made node is kept as it is": (
        "const node = document.createElement('p'); node.append('mine');"
        "draw(node); draw(['a', node]); return [root.textContent, node === $('p')]",
        ["amine", True],
    ),
    "html is asked for by name, and gives way to children": (
        "draw(h('p', {html: '<b>x</b>'})); const first = root.innerHTML;"
        "draw(h('p', 'y')); return [first, root.innerHTML]",
        ["<p><b>x</b></p>", "<p>y</p>"],
    ),
}


@pytest.fixture(scope="module")
def blank(browser):
    with static_host(Path(flipkit_widgets.__file__).parent / "kit") as host:
        page = browser.new_page()
        page.goto(host)
        yield page
        page.close()


@pytest.mark.parametrize(("script", "expected"), CASES.values(), ids=CASES)
def test_the_virtual_dom(blank, script, expected):
    setting = """
        const { h, patch } = await import("./dom.js");
        const root = document.body.appendChild(document.createElement("div"));
        const draw = (...what) => patch(root, ...what);
        const $ = (selector) => root.querySelector(selector);"""
    assert blank.evaluate(f"async () => {{ {setting} {script} }}") == expected
