import os

import pytest

# Test processes already fill the cores, and a kernel's threads would only wait for one another.
os.environ.setdefault("OMP_WAIT_POLICY", "passive")


@pytest.fixture(scope="session", autouse=True)
def _scratch_home(tmp_path_factory):
    """No test reads or writes the user's own games and cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KOSTI_HOME", str(tmp_path_factory.mktemp("kosti-home")))
        yield
