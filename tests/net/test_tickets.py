"""What a host keeps of a meeting through a real mailbox."""

from tests.games import latest


def test_a_guests_connection_has_a_ticket_only_once_they_have_met(invite, join, clock):
    ada = invite(game="tictactoe")
    invitation = ada.lobby.invitations[1]
    assert invitation.connection.ticket is None
    ben = join(invitation.code)
    clock.pump(lambda: ada.playing and ben.playing)
    (bookmark,) = ben.store.bookmarks.all()
    assert latest(ada.store).tickets[1].secret == bookmark.ticket.secret
