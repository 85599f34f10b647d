"""The web server behind `flipkit play`, and the settings that Binder shares with it."""

DEFAULT_PAGES = 70
