format: 1
id: path-of-discovery-explores-separately
title: Path of Discovery and a creature's own explore trigger resolve one at a time
rules:
  2026-04: ["603.2", "701.44a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Path%20of%20Discovery
notes: From the ruling of 2018-01-19 on Path of Discovery.
players:
  - name: Alex
    hand: [Cenote Scout]
    battlefield: [Path of Discovery, Forest]
    library: [Island, Mountain, 2 Plains]
  - name: Bianca
steps:
  - {cast: Cenote Scout, by: Alex}
  - {resolve: top, choices: [{by: Alex, order: [{ability: Path of Discovery}, {ability: Cenote Scout}], if_asked: true}]}
  - {resolve: top}
  - {expect: {players: {Alex: {hand: [Island]}}, game: {stack: 1, priority: Alex}}}
  - {resolve: top}
  - {expect: {players: {Alex: {hand: [Island, Mountain]}}}}
