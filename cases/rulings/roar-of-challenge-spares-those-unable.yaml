format: 1
id: roar-of-challenge-spares-those-unable
title: Roar of Challenge forces a block only from creatures that are able to block
rules:
  2026-04: ["509.1c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Roar%20of%20Challenge
notes: From the ruling of 2014-09-20 on Roar of Challenge.
players:
  - name: Alex
    hand: [Roar of Challenge]
    battlefield: [3 Forest, Hill Giant]
  - name: Bianca
    battlefield: [{card: Grizzly Bears, tapped: true}, Eager Cadet, Gravecrawler]
steps:
  - {cast: Roar of Challenge, by: Alex, targets: [Hill Giant]}
  - {resolve: all}
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {}, by: Bianca, refused: true}
  - {block: {Eager Cadet: Hill Giant}, by: Bianca}
  - {expect: {cards: {Eager Cadet: {blocking: true}, Grizzly Bears: {blocking: false}, Gravecrawler: {blocking: false}}}}
