"""Classes and tables for tests, with no browser."""

from support.widgets import act, open_widget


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
