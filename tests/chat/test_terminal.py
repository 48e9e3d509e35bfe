from pathlib import Path

from tests.cli.commands import tunekin


def test_piped_lines_give_this_transcript(home):
    done = tunekin(
        "chat", stdin="\ufeff/like blur, pulp\r\n\n/likes\n2\n/undo\n/quit\n/like oasis\n"
    )
    assert done.stdout == (
        "> /like blur, pulp\n"
        "👍 Liked Blur and Pulp.\n"
        "  [1] ↩ Undo   [2] ✨ Recommend\n\n"
        "> \n"
        "> /likes\n"
        "Your likes (2)\n"
        "Pulp · britpop, art pop\n"
        "Blur · britpop, alternative rock\n"
        "  [1] ✕ Pulp   [2] ✕ Blur\n\n"
        "> 2\n"
        "Took Blur off your list. /undo brings it back.\n"
        "Your likes (1)\n"
        "Pulp · britpop, art pop\n"
        "  [1] ✕ Pulp\n\n"
        "> /undo\n"
        "↩ Undone.\n"
        "👍 Liked Blur.\n\n"
        "> /quit\n"
    )


def test_without_a_token_it_chats_and_likes_last(home):
    first = tunekin(stdin="/like vivaldi\n")
    assert "@BotFather" in first.stderr
    assert "Antonio Vivaldi" in tunekin(stdin="/likes\n").stdout


def test_a_number_after_a_question_is_its_answer(home):
    assert "Liked 311" in tunekin("chat", stdin="/start\n/like\n311\n").stdout


def test_pictures_are_saved_without_overwriting(home, tmp_path):
    (tmp_path / "taste-map.png").write_text("mine")
    assert "Saved as taste-map-2.png" in tunekin("chat", stdin="/like Blur\n/map\n").stdout
    assert (tmp_path / "taste-map.png").read_text() == "mine"
    assert (tmp_path / "taste-map-2.png").read_bytes().startswith(b"\x89PNG")


def test_typed_escape_codes_do_not_reach_the_screen(home):
    assert "\x1b" not in tunekin("chat", stdin="/like Qzx\x1b[2Jwv\n").stdout


def test_the_readmes_transcript_is_real(home):
    readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
    transcript = readme.split("```")[1].strip()
    typed = [line[2:] for line in transcript.splitlines() if line.startswith("> ")]
    assert tunekin("chat", stdin="\n".join(typed)).stdout.strip() == transcript
