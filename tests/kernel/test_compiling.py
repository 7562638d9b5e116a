import numba

from mexican_train.kernel import compiling


def test_a_change_to_any_source_changes_the_cache_folder(tmp_path):
    (tmp_path / "caller.py").write_text("calls()")
    (tmp_path / "callee.py").write_text("one")
    before = compiling.source_hash(tmp_path)
    (tmp_path / "callee.py").write_text("two")
    assert compiling.source_hash(tmp_path) != before


def test_with_nowhere_to_write_there_is_no_cache(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv(compiling.CACHE_SETTING, str(tmp_path / "file"))
    assert compiling.cache_folder.__wrapped__() is None


def test_a_host_programs_numba_cache_setting_is_left_alone(monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", "theirs")
    compiling.entry_point(lambda: 1)
    assert numba.config.CACHE_DIR == "theirs"
