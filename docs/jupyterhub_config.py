"""JupyterHub for a school, on Linux. As root: jupyterhub -f jupyterhub_config.py (see teachers.md)."""

import shlex
import sys

c = get_config()  # noqa: F821

# Each learner signs in with the password of their own account on this computer. Nobody else gets in.
c.JupyterHub.authenticator_class = "pam"
c.Authenticator.allowed_users = {"pupil01", "pupil02", "pupil03"}
c.Authenticator.admin_users = {"teacher"}
# Otherwise whoever has once been on the list stays allowed.
c.Authenticator.allow_existing_users = False

# Passwords cross the school's network, so the hub speaks HTTPS only.
c.JupyterHub.bind_url = "https://:443"
c.JupyterHub.ssl_cert = "/etc/jupyterhub/hub.crt"
c.JupyterHub.ssl_key = "/etc/jupyterhub/hub.key"

# This runs under the learner's own account at every start. `init` adds what is missing and overwrites nothing.
match3 = f"{shlex.quote(sys.executable)} -P -m match3"
c.JupyterHub.spawner_class = "localprocess"
c.Spawner.cmd = [
    "/bin/sh",
    "-c",
    f'{match3} init "$HOME/workshop" --lang tr && exec {match3}.classroom.hub "$HOME/workshop"',
]

# A whole class signs in within the same minute.
c.Spawner.start_timeout = c.Spawner.http_timeout = 300
