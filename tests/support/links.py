"""Copying the links that pages offer."""


def copied(page, button):
    page.evaluate("navigator.clipboard.writeText = async (text) => (window.copied = text); 0")
    page.get_by_role("button", name=button, exact=True).click()
    return page.evaluate("window.copied")


def copy_seeded_link(course, seed):
    course.get_by_label("Seed").fill(seed)
    return copied(course, "Copy the link")
