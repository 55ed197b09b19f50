format: 1
id: burning-wish-not-from-phased-out
title: Burning Wish can't fetch a phased-out card, even a manifested sorcery
rules:
  2026-04: ["702.26d", "400.11"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Burning%20Wish
notes: From the ruling of 2007-09-16 on Burning Wish.
players:
  - name: Alex
    hand: [Burning Wish, Reality Ripple, Soul Summons]
    battlefield: [2 Mountain, 2 Island, 2 Plains]
    library: [Divination, 2 Forest]
    sideboard: [Lava Spike]
  - name: Bianca
steps:
  - {cast: Soul Summons, by: Alex, pay: [2 Plains]}
  - {resolve: all}
  - {cast: Reality Ripple, by: Alex, targets: [Divination], pay: [2 Island]}
  - {resolve: all}
  - {cast: Burning Wish, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Lava Spike], if_asked: true, offered: [Lava Spike]}]}
  - {expect: {cards: {Divination: {phased_out: true}}, players: {Alex: {hand: [Lava Spike]}}}}
