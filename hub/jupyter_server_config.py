"""Each student's own server: flipkit's pages, and memory given back when they have left."""

from flipkit.hosting.server.config import configure

c = get_config()  # noqa: F821 (Jupyter supplies it)
configure(c)

c.MappingKernelManager.cull_idle_timeout = 20 * 60  # only a kernel that no page is connected to
c.ServerApp.shutdown_no_activity_timeout = 20 * 60  # only once it has no kernels
