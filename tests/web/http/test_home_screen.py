import re
import struct


def linked(client, relation):
    return client.get(re.search(rf'rel="{relation}" href="([^"]+)"', client.get("/").text)[1])


def png_size(reply):
    assert (reply.headers["content-type"], reply.content[1:4]) == ("image/png", b"PNG")
    return "{}x{}".format(*struct.unpack(">II", reply.content[16:24]))


def test_the_manifest_names_icons_that_are_served_at_their_sizes(client):
    reply = linked(client, "manifest")
    assert reply.headers["content-type"] == "application/manifest+json"
    manifest = reply.json()
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    assert [
        (png_size(client.get(reply.url.join(icon["src"]))), icon["sizes"], icon.get("purpose"))
        for icon in manifest["icons"]
    ] == [
        ("192x192", "192x192", None),
        ("512x512", "512x512", None),
        ("512x512", "512x512", "maskable"),
    ]
    assert png_size(linked(client, "apple-touch-icon")) == "180x180"


def test_the_browsers_bars_take_the_colour_of_the_theme(client):
    def colours():
        return re.findall(r'name="theme-color" content="(#\w+)"', client.get("/").text)

    assert colours() == ["#f1ebdf", "#191715"]
    client.post("/app/settings", json={"theme": "dark"})
    assert colours() == ["#191715"]
