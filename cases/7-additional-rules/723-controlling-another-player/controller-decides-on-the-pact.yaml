format: 1
id: controller-decides-on-the-pact
title: A player's controller decides whether she pays for her Pact
rules:
  2024-02: ["720.5", "720.5a"]
  2026-04: ["723.5", "723.5a"]
examples: [homework-pact-not-paid, homework-pact-paid]
notes: >-
  The trigger is Bianca's. Nobody has to tap lands for a cost, so Alex can let her lose with four
  Forests untapped. If he has her pay, her Forests are tapped and not his. An engine that taps
  them without asking anyone breaks 118.3c instead, so that is charged to neither rule.
players:
  - name: Alex
    battlefield: [{card: Sorin Markov, counters: {loyalty: 7}}, 4 Forest]
  - name: Bianca
    hand: [Summoner's Pact]
    battlefield: [4 Forest]
    library: [Runeclaw Bear, 4 Island]
setup:
  - cast: Summoner's Pact
    by: Bianca
  - resolve: all
    choices:
      - {by: Bianca, pick: [Runeclaw Bear]}
  - activate: Sorin Markov
    by: Alex
    ability: "-7"
    targets: [Bianca]
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      count:
        - {zone: stack, controller: Bianca, is: 1}
branches:
  - name: not-paid
    steps:
      - resolve: all
        choices:
          - {by: Bianca, decided_by: Alex, accept: false}
        shows: []
      - expect:
          players:
            Alex: {status: won}
            Bianca: {status: lost}
  - name: paid
    steps:
      - resolve: all
        choices:
          - {by: Bianca, decided_by: Alex, accept: true, if_asked: true}
      - expect:
          players:
            Bianca: {status: playing, decided_by: Alex}
          count:
            - {name: Forest, controller: Bianca, tapped: true, is: 4}
            - {name: Forest, controller: Alex, tapped: true, is: 0}
