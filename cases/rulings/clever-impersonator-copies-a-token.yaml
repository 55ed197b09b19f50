format: 1
id: clever-impersonator-copies-a-token
title: Clever Impersonator copies a token as it was made, and is no token itself
rules:
  2026-04: ["707.2", "111.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Clever%20Impersonator
notes: From the ruling of 2014-09-20 on Clever Impersonator.
players:
  - name: Alex
    hand: [Clever Impersonator, Unsummon]
    battlefield: [5 Island]
  - name: Bianca
    battlefield: [{token: Soldier, as: recruit, power: 1, toughness: 1, colors: [white], counters: {+1/+1: 2}}, Hill Giant]
steps:
  - {cast: Clever Impersonator, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [recruit]}]}
  - {expect: {cards: {Clever Impersonator: {power: 1, toughness: 1, colors: [white], subtypes: [Soldier]}}}}
  - {cast: Unsummon, by: Alex, targets: [Clever Impersonator]}
  - {resolve: all}
  - {expect: {cards: {Clever Impersonator: {zone: hand}}}}
