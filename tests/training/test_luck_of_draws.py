"""The luck that the benchmark of forecasts takes out of each outcome."""

import random
from dataclasses import replace

import numpy as np

from benchmarks.luck import luck_to_come
from mexican_train.oracle.styles import strangers_style
from mexican_train.rules.deal import shuffled_deal
from mexican_train.rules.moves import Draw
from mexican_train.rules.options import read_rules
from mexican_train.rules.referee import Round


def until_the_first_draw(deal):
    played = Round(read_rules({}), (), deal)
    while not any(isinstance(move, Draw) for move in played.public.moves):
        played.play(played.legal_moves()[0])
    return played


def test_a_draws_luck_averages_nothing_over_all_that_could_have_been_drawn():
    deal = shuffled_deal(read_rules({}), 4, 0, random.Random(1))
    first, boneyard = until_the_first_draw(deal).public, list(deal.boneyard)
    assert not first.start.draws
    drawer = first.moves[-1].seat
    others, lucks = {seat: strangers_style() for seat in range(4) if seat != drawer}, []
    for place in range(len(boneyard)):
        played = until_the_first_draw(replace(deal, boneyard=boneyard[place:] + boneyard[:place]))
        lucks.append(luck_to_come(played, drawer, others, seed=place)[0, 0])
    assert abs(np.mean(lucks)) < np.std(lucks) / 10
