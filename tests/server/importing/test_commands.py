import pytest
from typer.testing import CliRunner

from usher.server.cli import app
from usher.server.refusal import Refusal


@pytest.fixture
def usher(tmp_path, monkeypatch):
    monkeypatch.setenv("USHER_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_a_source_is_imported_listed_refreshed_and_removed(usher, tmp_path):
    path = tmp_path / "gigs.csv"
    path.write_text("Band,Date\nOwls,03/04/2027\nBats,soon\n")
    done = usher("import", "gigs.csv", "--city", "New York", "--day-first", "--column", "title=Band")
    assert (done.exit_code, done.stdout) == (0, f"{path}: 1 event; 1 added; 1 skipped.\n")
    assert "line 3: skipped, as" in done.stderr
    assert f"{path} --city 'New York' --column title=Band --day-first" in usher("sources").stdout

    path.write_text("Band,Date\nOwls,03/04/2027\nBats,04/04/2027\n")
    quiet = usher("sources", "refresh", "--quiet")
    assert (quiet.exit_code, quiet.output) == (0, "")
    assert usher("import", str(path)).stdout == f"{path}: 2 events; no changes.\n"

    path.unlink()
    gone = usher("sources", "refresh")
    assert (gone.exit_code, "no such file. Its events are unchanged." in gone.stderr) == (1, True)
    assert usher("sources", "remove", "gigs.csv").stdout == f"Removed {path} and its 2 events.\n"
    assert "Nothing has been imported" in usher("sources").stdout


def test_a_folder_is_imported_past_strays_and_failures(usher, tmp_path):
    folder = tmp_path / "listings"
    (folder / "more").mkdir(parents=True)
    files = {"more/b.csv": "title,date\nB,2027-03-05\n", "package.json": '{"a": 1}', "~$b.xlsx": "", "read.me": ""}
    for name, content in files.items():
        (folder / name).write_text(content)
    done = usher("import", "listings")
    assert (done.exit_code, done.stdout.count("1 added"), done.stderr.count("Skipped")) == (0, 1, 1)
    (folder / "a.ics").write_text("BEGIN:VCALENDAR\n")
    done = usher("import", "listings")
    assert (done.exit_code, "no changes" in done.stdout, "a.ics: it is cut short" in done.stderr) == (1, True, True)


def test_a_failed_first_import_leaves_no_database(usher, tmp_path):
    assert usher("import", "missing.ics").exit_code == 1
    assert not (tmp_path / "home").exists()


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["import", "a.csv", "--timezone", "Mars"], "such as America/Chicago"),
        (["import", "a.csv", "--column", "colour=Red"], "The fields are id, title"),
        (["import", "gopher://ann:secret@127.0.0.1/a"], "^Cannot import from gopher:// addresses"),
        (["import", "."], "holds no"),
        (["sources", "remove", "nothing"], "No source is 'nothing'"),
    ],
)
def test_a_mistaken_argument_gets_a_sentence(usher, arguments, message):
    with pytest.raises(Refusal, match=message):
        usher(*arguments)
