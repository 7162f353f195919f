"""One real kernel for many notebooks. Starting one costs far more than running a lesson in it."""

from contextlib import contextmanager

from jupyter_client.manager import run_kernel


class SharedKernel:
    def __init__(self, client):
        self.client = client

    def run_all(self, notebook, folder):
        """Run a notebook that lies in `folder`, with no name left from the last. The HTML of each tag's last cell."""
        self.run(f"import os; os.environ.pop('MATCH3_HOME', None); os.chdir({str(folder)!r})")
        # A reset collects garbage, which is slow unless all that is there already is left out.
        self.run("import gc; gc.freeze(); get_ipython().run_line_magic('reset', '-f')")
        shown = {}
        for cell in notebook.cells:
            if cell.cell_type == "code":
                shown |= dict.fromkeys(cell.metadata.get("tags", ()), self.run(cell.source))
        return shown

    def run(self, code):
        messages = []
        reply = self.client.execute_interactive(
            code, allow_stdin=False, timeout=300, output_hook=messages.append
        )
        assert reply["content"]["status"] == "ok", "\n".join([code, *reply["content"].get("traceback", ())])
        return "".join(message["content"].get("data", {}).get("text/html", "") for message in messages)


@contextmanager
def shared_kernel():
    with run_kernel() as client:
        yield SharedKernel(client)
