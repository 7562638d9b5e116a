"""The few things that players can say to each other at a table."""

from typing import TypedDict

from mexican_train.rules.messages import Message, Wording, wording_of

PHRASES = (
    Message("phrase.hello", "Hello!"),
    Message("phrase.nice_play", "Nice play!"),
    Message("phrase.oh_no", "Oh no!"),
    Message("phrase.thank_you", "Thank you!"),
    Message("phrase.take_your_time", "Take your time"),
    Message("phrase.back_in_a_minute", "Back in a minute"),
    Message("phrase.your_turn", "Your turn!"),
    Message("phrase.good_game", "Good game!"),
)


class Phrase(TypedDict):
    phrase: str
    phrase_wording: Wording


def worded(phrase: str) -> Phrase:
    """A phrase comes from a browser or another server as plain English, so its code is found."""
    known = next((message for message in PHRASES if message == phrase), phrase)
    return {"phrase": phrase, "phrase_wording": wording_of(known)}
