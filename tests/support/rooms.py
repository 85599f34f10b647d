"""Classes and tables for tests, with no browser."""

from types import SimpleNamespace

from support.widgets import act, open_widget, saved


def class_page(browser=None, **query):
    """A class page, in a browser that holds `browser`, with whatever it shows open too."""
    from flipkit_widgets import ClassPage

    page = open_widget(ClassPage(), saved=browser, query=query)
    shown(page)
    return page


def shown(page, saved=None):
    """The coins, projector or table. Its endless watching is cancelled at once."""
    return open_widget(page._child, saved=saved, settle=0)


def do(widget, action, /, **args):
    return act(widget, action, settle=0, **args)


def door(server):
    """The path that lets a browser in to a `--lan` server."""
    return "/" + server.printed_url.partition("token=")[2]


def teach(title="Period 3"):
    """A teacher's class page, and its projector."""
    page = class_page()
    do(page, "open_class", title=title)
    return page, shown(page)


def join(projector, nickname):
    page = class_page()
    do(page, "join", code=projector._class.room.code, nickname=nickname)
    return page


def hear(widget, data, student="0000000a", name="Ada"):
    """Work, or another id, arrives from a tab, a file or the class."""
    stored = None if data is None else {"format": 1, "data": data}
    person = {"id": student, "name": name}
    assert do(widget, "fk:catch_up", stored=stored, basis="b", person=person, after=10**6)


def room_tab(projector):
    """The Room tab of the teacher's view of that class."""
    from flipkit_widgets.classroom.teacher._room import RoomTab

    return open_widget(RoomTab(projector._class), settle=0)


def in_lesson(page, number):
    """The student at this class page opens a lesson's questions. `look` lets a moment pass."""
    from support.lessons import new_lesson

    lesson = new_lesson(number)
    session, start = lesson._session, open_widget(lesson.start())
    open_widget(start._panel, saved=saved(page))
    cards = {
        key: open_widget(getattr(lesson, step.verb)(key))
        for key, step in session.script.steps.items()
        if step.verb in ("predict", "exercise", "write")
    }
    look = start._panel._look
    return SimpleNamespace(page=page, session=session, start=start, cards=cards, look=look)


def on_disk(db):
    return b"".join(path.read_bytes() for path in db.path.parent.iterdir())


def class_work(taught):
    """Each lesson that each member has begun, as the gradebook reads it."""
    from flipkit.classroom.answers import held_by

    held = ((member, *each) for member, lessons in held_by(taught) for each in lessons.items())
    return [(member, work) for member, lesson, each in held if (work := each.work(lesson))]
