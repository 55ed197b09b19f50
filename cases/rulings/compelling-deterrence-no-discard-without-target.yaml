format: 1
id: compelling-deterrence-no-discard-without-target
title: Compelling Deterrence causes no discard when its target has left
rules:
  2026-04: ["608.2b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Compelling%20Deterrence
notes: From the ruling of 2016-04-08 on Compelling Deterrence.
players:
  - name: Alex
    hand: [Compelling Deterrence]
    battlefield: [2 Island, Walking Corpse]
  - name: Bianca
    hand: [Shock, Hill Giant]
    battlefield: [Mountain, Grizzly Bears]
steps:
  - {cast: Compelling Deterrence, by: Alex, targets: [Grizzly Bears]}
  - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {players: {Bianca: {hand: [Hill Giant]}}}}
