format: 1
id: keldon-warcaller-chapter-before-blocks
title: The chapter that Keldon Warcaller sets off resolves before blockers are declared
rules:
  2026-04: ["714.2b", "508.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Keldon%20Warcaller
notes: From the ruling of 2018-04-27 on Keldon Warcaller.
players:
  - name: Alex
    battlefield: [Keldon Warcaller, {card: Chainer's Torment, counters: {lore: 1}}]
  - name: Bianca
steps:
  - {attack: {Keldon Warcaller: Bianca}, by: Alex, choices: [{by: Alex, pick: [Chainer's Torment], if_asked: true}]}
  - {resolve: all}
  - {expect: {game: {step: attackers}, players: {Bianca: {life: 18}, Alex: {life: 22}}}, shows: ["714.2b"]}
