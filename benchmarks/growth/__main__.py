import pkgutil
import subprocess
import sys

from benchmarks import growth

for module in pkgutil.iter_modules(growth.__path__, f"{growth.__name__}."):
    # A process each, as each sets up a database of its own.
    if not module.name.endswith("__main__"):
        subprocess.run([sys.executable, "-m", module.name], check=True)
