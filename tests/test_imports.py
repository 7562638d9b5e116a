import sys

import grimp
import pytest


@pytest.mark.parametrize("package", ["rules", "solver"])
def test_a_package_needs_only_the_standard_library(package):
    graph = grimp.build_graph("mexican_train", include_external_packages=True, cache_dir=None)
    needed = graph.find_upstream_modules(f"mexican_train.{package}", as_package=True)
    assert {name.partition(".")[0] for name in needed} - {
        "mexican_train"
    } <= sys.stdlib_module_names
