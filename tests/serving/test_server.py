"""`flipkit play`, seen from outside."""

import socket
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import psutil
import pytest
from click.testing import CliRunner

from flipkit.cli import main
from flipkit.hosting.server import server as _server
from support.servers import wait_for, write_notebook

IMPATIENT = """
from flipkit.cli import main
from flipkit.hosting.server.server import Server
Server.abandoned_after = 4
main()
"""


def get(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=120)
    try:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response, response.read().decode("utf-8")
    finally:
        connection.close()


def test_it_listens_on_loopback_only(server):
    sockets = psutil.Process(server.process.pid).net_connections("tcp")
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}


def test_another_host_name_is_refused(server):
    for path in ("/", "/voila/render/zz-blank.ipynb", "/api/kernels/0-0-0-0-0"):
        assert get(server, path, Host="elsewhere.example")[0].status == 403
    assert get(server, "/", Host=f"localhost:{server.port}")[0].status == 302


@pytest.mark.parametrize(
    "path",
    [
        "/voila/render/teacher/zz-key.ipynb",
        "/voila/render/teacher%2Fzz-key.ipynb",
        "/voila/render/teacher%5Czz-key.ipynb",
        "/voila/render/./teacher/zz-key.ipynb",
        "/voila/render/zz-marks.png",
        "/voila/render/missing.ipynb",
        "/voila/files/zz-marks.png",
        "/voila/files/zz-blank.ipynb",
        "/voila/tree",
        "/voila/tree/teacher",
        "/voila/api/contents/",
        "/api/contents/teacher/zz-key.ipynb",
        "/api/kernels",
    ],
)
def test_only_the_student_notebooks_are_served(server, path):
    (server.lessons / "teacher").mkdir(exist_ok=True)
    write_notebook(server.lessons / "teacher" / "zz-key.ipynb", ["md:the answer"])
    (server.lessons / "zz-marks.png").write_bytes(b"the answer")
    response, body = get(server, path)
    assert response.status == 404
    assert "No such page" in body


def test_a_busy_port_gets_the_next_and_an_abandoned_kernel_is_stopped(serve):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        server = serve(port=port, program=("-c", IMPATIENT))
    assert server.port > port
    assert f"Port {port} is busy, so this is on port {server.port}." in server.log()

    write_notebook(server.lessons / "play.ipynb", [])
    assert get(server, "/?seed=1")[0].headers["Location"] == "/voila/render/play.ipynb?seed=1"

    # This client runs no JavaScript, so like a crashed browser it never says goodbye.
    with ThreadPoolExecutor() as thread:
        thread.submit(get, server, "/voila/render/zz-blank.ipynb")
        wait_for(server.kernels, "a kernel to start")
        wait_for(lambda: not server.kernels(), "the abandoned kernel to be stopped")
        server.stop()


def test_stopping_the_server_stops_its_kernels_and_errors_hide_the_code(serve):
    server = serve()
    name = server.write("secret = 7\nraise ValueError('<no coins>')")
    _, body = get(server, f"/voila/render/{name}.ipynb")
    assert "ValueError: &lt;no coins&gt;" in body
    assert "secret" not in body

    [kernel] = server.kernels().values()
    server.process.terminate()
    server.process.wait(60)
    wait_for(lambda: not kernel.is_running() or kernel.status() == "zombie", "the kernel to stop")


def test_no_free_port_is_a_plain_message(tmp_path, monkeypatch):
    monkeypatch.setattr(_server, "_PORTS_TO_TRY", 1)
    write_notebook(tmp_path / "play.ipynb", [])
    with socket.create_server(("127.0.0.1", 0)) as busy:
        flags = [f"--port={busy.getsockname()[1]}", f"--lessons={tmp_path}"]
        result = CliRunner().invoke(main, ["play", *flags])
    assert result.exit_code == 2
    assert "Choose another with --port" in result.output


def test_a_folder_with_no_notebooks_is_a_plain_message(tmp_path):
    result = CliRunner().invoke(main, ["play", f"--lessons={tmp_path}"])
    assert result.exit_code == 2
    assert "no notebooks" in result.output
