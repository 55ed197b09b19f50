format: 1
id: cannot-lose-stops-an-effect
title: Phage's trigger makes a player lose, unless they can't
rules:
  2026-04: ["104.3e"]
players:
  - {name: Alex, hand: [Shatter], battlefield: [Phage the Untouchable, 2 Mountain]}
  - {name: Bianca, battlefield: [Platinum Angel]}
branches:
  - name: protected
    steps:
      - {attack: {Phage the Untouchable: Bianca}, by: Alex}
      - advance: combat-damage
      - resolve: all
      - expect: {players: {Bianca: {status: playing, life: 16}}}
  - name: unprotected
    steps:
      - {cast: Shatter, by: Alex, targets: [Platinum Angel]}
      - resolve: all
      - {attack: {Phage the Untouchable: Bianca}, by: Alex}
      - advance: combat-damage
      - resolve: all
      - expect: {players: {Bianca: {status: lost}}}
