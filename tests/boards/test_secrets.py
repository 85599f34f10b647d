"""Nothing hidden reaches the page, and a saved game is neither lost nor redone."""

import base64
import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import flipkit
from flipkit import FlipkitError, flipd, flipseven
from flipkit_widgets import board
from flipkit_widgets.boards import _saves
from support.widgets import act, open_widget, saved, sent

SAMPLE = Path(__file__).parents[1] / "samples" / "board-game-v1.json"
SEED = 123_456_789_012


def opened(*args, save=None, **options):
    return open_widget(board(*args, pace="instant", **options), save)


def play_first_offers(table, moves):
    for _ in range(moves):
        if table._scene.get("covered"):
            act(table, "lift", position=table._scene["position"])
        if table._scene["moves"]:
            offer = table._scene["moves"][0]["id"]
            act(table, "move", move=offer, position=table._scene["position"])


def on_the_page(table):
    """All that was synced or sent, apart from the save and the ids of models."""
    state = table.get_state()
    for name in ("_stored", "_keeping", "_sources", "_anywidget_id", "layout"):
        state.pop(name, None)
    return json.dumps([state, [message[:2] for message in sent(table)]])


def reshuffled(state, sees, rng):
    """The same deal, with every card that `sees` (a seat, or None) can't see shuffled."""
    setup = json.loads(json.dumps(state._setup()))
    hands = [list(state.view(seat).hand) for seat in range(state.players)]
    rows = [*(hand for seat, hand in enumerate(hands) if seat != sees), *setup["mystery"]]
    cards = [card for row in rows for card in row]
    rng.shuffle(cards)
    for row in rows:
        row[:] = [cards.pop() for _ in row]
    view = state.view(0)
    return flipd.position(hands, view.face_up, setup["mystery"], view.disc, rules=state.rules)


@settings(max_examples=15)
@given(seed=st.integers(0, 10**6), players=st.integers(2, 5))
def test_permuting_hidden_cards_changes_nothing_on_the_page(seed, players):
    deal = flipd.Rules(face_up=seed % 3).start(players, seed)

    def watch(start):
        table = opened(start, ["Ada", *["medium"] * (players - 1)], coach=True)
        act(table, "hint")
        pages = [on_the_page(table)]
        act(table, "seek", at=0)
        return [*pages, on_the_page(table)]

    one, other = (reshuffled(deal, 0, Random(n)) for n in (1, 2))
    assert one != other
    assert watch(one) == watch(other)


def test_moves_log_and_replay_keep_unplayed_cards_hidden():
    def watch(kept, mystery):
        start = flipd.position([[6, 6, 4], [0, kept]], [[], [6]], mystery, disc=[9])
        table, pages = opened(start, coach=True), []
        play_first_offers(table, 1)
        for at in (None, 0, 1, 2):
            act(table, "seek", at=at)
            pages.append(on_the_page(table))
        assert len(table.record.moves) == 2
        return pages

    assert watch(8, [[1], [7]]) == watch(10, [["sit-out"], [2]])


def test_the_cover_sends_no_hand_until_it_is_lifted():
    deal = flipd.Rules().start(2, 1)
    one, other = (
        opened(reshuffled(deal, None, Random(n)), ["Ada", "Bo"], coach=True) for n in (1, 2)
    )
    for table in (one, other):
        act(table, "hint")
    assert on_the_page(one) == on_the_page(other)

    act(one, "lift", position=one._scene["position"])
    assert [seat["hand"] for seat in one._scene["seats"]] == [
        list(one.record.end.view(0).hand),
        None,
    ]
    while one.record.end.player == 0:
        play_first_offers(one, 1)
    assert one._scene["covered"]
    assert [seat["hand"] for seat in one._scene["seats"]] == [None, None]


@pytest.mark.parametrize("rules", [flipseven.Rules(), flipd.Rules()])
def test_the_seed_and_cards_cannot_be_read_even_in_the_save(rules):
    table = opened(rules, seed=SEED)
    play_first_offers(table, 3)
    act(table, "download_game")
    assert str(SEED) not in on_the_page(table) + json.dumps(table._stored)
    assert set(saved(table)) == {"format", "version", "sealed"}
    assert b"seed" not in base64.b64decode(saved(table)["sealed"])
    with pytest.raises(AssertionError, match="Finish the game first"):
        act(table, "download_record")


@pytest.mark.parametrize("rules", [flipseven.Rules(), flipd.Rules()])
@pytest.mark.parametrize("moves", [0, 3])
def test_resuming_never_deals_or_flips_afresh(rules, moves):
    table = opened(rules, ["Ada", "easy"])
    play_first_offers(table, moves)
    resumed = opened(rules, ["Ada", "easy"], save=saved(table))
    assert resumed.record == table.record
    for each in (table, resumed):
        play_first_offers(each, 5)
    assert resumed.record == table.record


def test_a_resumed_hand_is_covered_again():
    table = opened(flipd.Rules(), ["Ada", "Bo"])
    act(table, "lift", position=table._scene["position"])
    assert opened(flipd.Rules(), ["Ada", "Bo"], save=saved(table))._scene["covered"]


def test_a_game_with_invented_cards_and_an_own_bot_resumes():
    def nap(turn):
        """Skip yourself."""
        turn.skip(turn.player)

    rules = flipd.Rules(lucky=[flipd.LuckyCard("nap", nap, count=9)], beats=lambda c, top: c != top)
    seats = ["Ada", lambda view, rng: view.moves[-1]]
    table = opened(rules, seats, seed=1)
    play_first_offers(table, 4)
    assert table._scene["lucky"] == {"nap": {"title": "Nap", "text": "Skip yourself."}}
    assert opened(rules, seats, save=saved(table)).record == table.record


def test_different_lines_keep_different_saves():
    tables = [
        board(flipd.Rules()),
        board(flipd.Rules(hand=6)),
        board(flipd.Rules(), seed=1),
        board(flipd.Rules(), ["Ada", "hard"]),
        board(flipd.Rules(), match=False),
        board(flipd.Rules(), remember="second"),
        board(flipd.position([[1], [2]])),
        board(flipd.position([[3], [2]])),
        board(flipseven.Rules()),
    ]
    assert len({table._storage_key for table in tables}) == len(tables)
    assert board(flipd.Rules())._storage_key == tables[0]._storage_key
    assert saved(opened(flipd.Rules(), remember=False)) is None


def test_an_edited_puzzle_starts_afresh():
    save = saved(opened(flipd.position([[1], [2]])))
    edited = flipd.position([[1], [9]])
    assert opened(edited, save=save).record.start == edited


def test_a_save_that_will_not_open_is_kept_until_someone_plays_on():
    table = board(flipseven.Rules(), pace="instant")
    with pytest.raises(AssertionError, match="newer flipkit"):
        open_widget(table, {**saved(opened(flipseven.Rules())), "version": 2})
    assert saved(table) is None
    play_first_offers(table, 1)
    assert saved(table)


def download(table, action="download_game"):
    act(table, action)
    return next(bytes(files[0]) for event, _, files in sent(table)[::-1] if event == "fk:download")


def test_a_download_opens_again():
    table = opened(flipd.Rules(), ["Ada", "hard", "Bo"])
    play_first_offers(table, 6)
    other = opened(flipd.Rules())
    act(other, "open_file", files={"game.json": download(table)})
    assert (other.record, other.names) == (table.record, ["Ada", "Pixel", "Bo"])


def test_a_plain_record_opens_and_a_finished_game_gives_one(tmp_path):
    record = flipkit.play(flipd.Rules(), [flipd.bots.greedy] * 3, seed=1)
    record.save(tmp_path / "in.json")
    table = opened(flipd.Rules())
    act(table, "open_file", files={"in.json": (tmp_path / "in.json").read_bytes()})
    (tmp_path / "out.json").write_bytes(download(table, "download_record"))
    assert flipkit.load(tmp_path / "out.json") == record


def test_the_saved_sample_opens():
    table = opened(flipd.Rules())
    act(table, "open_file", files={"game.json": SAMPLE.read_bytes()})
    assert table.names == ["Ada", "Pixel"]
    assert table._panel["scores"]["deal"] == 2
    assert table.record.moves


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: download(opened(flipd.Rules(hand=6))), r"\(Cards in hand: 6, not 12\)"),
        (lambda: download(opened(flipseven.Rules())), "a game of Flip Seven"),
        (lambda: download(opened(flipd.Rules(), ["A", flipd.bots.lowest])), "needs the bot lowest"),
        (lambda: SAMPLE.read_bytes()[:-40], "cut short"),
        (lambda: SAMPLE.read_bytes().replace(b'"sealed": "', b'"sealed": "AAAA'), "damaged"),
        (lambda: b"[1, 2]", "not a saved game"),
    ],
)
def test_a_wrong_file_is_refused_and_the_game_stays(make, words):
    table = opened(flipd.Rules())
    record, save = table.record, saved(table)
    with pytest.raises(AssertionError, match=words):
        act(table, "open_file", files={"game.json": make()})
    assert (table.record, saved(table)) == (record, save)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["seed", "points"]), inner)
    ),
    max_leaves=6,
)


@given(part=st.sampled_from(["record", "seats", "match", "real_coins"]), value=JSON)
def test_any_damage_gives_a_game_or_a_plain_refusal(part, value):
    game = board(flipd.Rules(), seed=1)._game
    data = json.dumps(_saves.seal(game.to_data() | {part: value})).encode()
    try:
        assert _saves.game_in_file(data, game, ()).record == game.record
    except FlipkitError as refusal:
        assert str(refusal).endswith((".", "?"))


def pick_a_word(turn):
    """Pick a word in secret."""
    turn.word = turn.choose("plum", "pear", secretly=True)


@flipkit.new_game(secret={"word": ""})
def words(turn):
    """Pick a word in secret, and then pass."""
    turn.word = turn.word or turn.choose("plum", "pear", secretly=True)
    turn.wants("Pass?")
    turn.end()


@pytest.mark.parametrize(
    "rules",
    [
        *(
            g.Rules(house=[g.before_game(secret={"word": ""})(pick_a_word)])
            for g in (flipd, flipseven)
        ),
        words,
    ],
    ids=lambda rules: rules.game,
)
def test_a_secret_counter_reaches_the_page_only_for_its_owner(rules):
    table, seen = opened(rules, ["Ada", "Ben"], seed=1), set()
    for _ in range(8):
        scene = table._scene
        ids = [move["id"] for move in scene["moves"]]
        if scene["covered"]:
            assert "plum" not in str(scene) and "pear" not in str(scene)
            act(table, "lift", position=scene["position"])
        elif "'plum'" in ids:
            act(table, "move", move=ids[scene["seat"]], position=scene["position"])
        else:
            seen.add((scene["seat"], "plum" in str(scene), "pear" in str(scene)))
            act(table, "move", move=ids[0], position=scene["position"])
    assert seen and seen <= {(0, True, False), (1, False, True)}
