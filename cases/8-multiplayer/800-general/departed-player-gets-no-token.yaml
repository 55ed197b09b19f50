format: 1
id: departed-player-gets-no-token
title: No token is made for a player who has left
rules:
  2014-07: ["800.4b", "800.4d"]
  2026-04: ["800.4b", "800.4d"]
notes: >-
  The Chamber's trigger is Alex's, so it resolves. Bianca would own and control the Myr, and nobody
  gets it in her place. Carissa's Soul Warden shows that it did not enter even for a moment: she gains
  life for the Bear alone.
players:
  - {name: Alex, battlefield: [Genesis Chamber]}
  - name: Bianca
    hand: [Runeclaw Bear]
    battlefield: [Vedalken Orrery, 2 Forest]
  - {name: Carissa, battlefield: [Soul Warden]}
steps:
  - cast: Runeclaw Bear
    by: Bianca
  - resolve: top
  - concede: Bianca
  - expect:
      game: {stack: 2}
  - resolve: all
  - expect:
      players:
        Carissa: {life: 21}
      count:
        - {token: Myr, is: 0}
