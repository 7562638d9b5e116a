"""The bytes that a WebSocket client sends."""

from websockets.frames import Frame, Opcode

UPGRADE = (
    b"Host: localhost\r\nConnection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def frame(opcode, data, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


GREETING, CLOSE = frame(Opcode.TEXT, b'{"watch": true}'), frame(Opcode.CLOSE, b"\x03\xe8")
