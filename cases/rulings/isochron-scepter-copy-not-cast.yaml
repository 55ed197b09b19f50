format: 1
id: isochron-scepter-copy-not-cast
title: A copy from Isochron Scepter that is not cast ceases to exist
rules:
  2026-04: ["707.10a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Isochron%20Scepter
notes: From the ruling of 2016-06-08 on Isochron Scepter.
players:
  - name: Alex
    hand: [Isochron Scepter, Shock]
    battlefield: [4 Mountain]
  - name: Bianca
steps:
  - {cast: Isochron Scepter, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Shock], if_asked: true}]}
  - {activate: Isochron Scepter, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true, text: copy the exiled}, {by: Alex, accept: false}], shows: []}
  - {expect: {players: {Bianca: {life: 20}, Alex: {exile: [Shock], graveyard: 0}}, game: {stack: 0}}}
