import threading

from bot.library import upkeep


def test_upkeep_outlives_an_unforeseen_error(app, monkeypatch):
    errors, tried_again = [RuntimeError("unforeseen")], threading.Event()

    def needs_build(_models):
        if errors:
            raise errors.pop()
        tried_again.set()
        return False

    monkeypatch.setattr(upkeep, "_needs_build", needs_build)
    monkeypatch.setattr(upkeep, "CHECK_SECONDS", 0.01)
    monkeypatch.setattr(upkeep, "RETRY_SECONDS", 0.01)
    with upkeep.upkeep(app.settings, app.models):
        assert tried_again.wait(10)
