import shutil

import pytest

from rules.publish import output
from rules.publish.errors import PublishError


def make(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"{folder.name}/{name}")
    return folder


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != output.MANIFEST)
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


def test_a_new_site_replaces_the_old_and_spares_the_owners_files(tmp_path):
    out = make(tmp_path / "out", ".git/HEAD")
    output.check_folder(out)
    output.replace_site(make(tmp_path / "v1", "index.html", "old/app.js"), out)
    make(out, "CNAME")
    output.check_folder(out)
    output.replace_site(make(tmp_path / "v2", "index.html"), out)
    assert contents(out) == {
        "index.html": "v2/index.html",
        ".git/HEAD": "out/.git/HEAD",
        "CNAME": "out/CNAME",
    }
    assert not (out / "old").exists()


def test_a_folder_of_other_files_or_a_file_is_refused(tmp_path):
    make(tmp_path, "thesis.txt")
    with pytest.raises(PublishError, match="not a site built here"):
        output.check_folder(tmp_path)
    with pytest.raises(PublishError, match="is a file"):
        output.check_folder(tmp_path / "thesis.txt")


def test_a_full_disk_leaves_the_old_site(tmp_path, monkeypatch):
    def full_disk(*args, **kwargs):
        raise OSError("No space left on device")

    out = tmp_path / "out"
    output.replace_site(make(tmp_path / "v1", "index.html"), out)
    monkeypatch.setattr(shutil, "copytree", full_disk)
    with pytest.raises(OSError, match="No space"):
        output.replace_site(make(tmp_path / "v2", "index.html"), out)
    assert contents(out) == {"index.html": "v1/index.html"}


def test_a_damaged_manifest_deletes_nothing_outside_the_site(tmp_path):
    make(tmp_path, "thesis.txt")
    out = make(tmp_path / "out", output.MANIFEST)
    (out / output.MANIFEST).write_text("../thesis.txt\n\n")
    output.replace_site(make(tmp_path / "v1", "index.html"), out)
    assert (tmp_path / "thesis.txt").exists()
