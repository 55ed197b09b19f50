format: 1
id: chainers-torment-two-headed-giant
title: In Two-Headed Giant the first chapter of Chainer's Torment costs the other team 4 and gains 2
rules:
  2026-04: ["810.9"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Chainer%27s%20Torment
notes: From the ruling of 2018-04-27 on Chainer's Torment.
game: {variant: two-headed-giant, teams: [[Alex, Carissa], [Bianca, Dmitri]]}
players:
  - name: Alex
    hand: [Chainer's Torment]
    battlefield: [4 Swamp]
  - name: Carissa
  - name: Bianca
  - name: Dmitri
steps:
  - {cast: Chainer's Torment, by: Alex}
  - {resolve: all}
  - expect: {players: {Bianca: {life: 26}}}
  - expect: {players: {Alex: {life: 32}}}
    shows: []
