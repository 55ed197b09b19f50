format: 1
id: redirection-is-ordered-with-prevention-2008
title: The damaged player orders the redirection and a prevention effect, and the opponent then decides
rules:
  2008-10: ["212.9g"]
notes: >-
  Urza's Armor protects only Bianca. Applied first, it takes 1 off before the rest is redirected.
  Applied second, it finds no damage to her.
players:
  - name: Alex
    hand: [Lightning Bolt]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [Sorin Markov, Urza's Armor]
steps:
  - cast: Lightning Bolt
    by: Alex
    targets: [Bianca]
branches:
  - name: armor-first
    steps:
      - resolve: all
        choices:
          - {by: Bianca, first: Urza's Armor}
          - {by: Alex, pick: [Sorin Markov]}
      - expect:
          players:
            Bianca: {life: 20}
          cards:
            Sorin Markov: {counters: {loyalty: 2}}
  - name: redirection-first
    steps:
      - resolve: all
        choices:
          - {by: Bianca, first: Lightning Bolt}
          - {by: Alex, pick: [Sorin Markov]}
      - expect:
          players:
            Bianca: {life: 20}
          cards:
            Sorin Markov: {counters: {loyalty: 1}}
