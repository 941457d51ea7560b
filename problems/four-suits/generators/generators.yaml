# generate.cpp describes its arguments.
data:
  secret:
    data:
      # Up to 100 players, so that the maximum flow solution confirms the answers.
      65-medium-one-pile: generate.cpp n=100 hand=400 deck=0,0,9000,0 spread=10
      66-medium-two-piles: generate.cpp n=100 hand=30000 deck=700001,0,35,900000 spread=500
      67-medium-three-piles: generate.cpp n=97 hand=3000000 deck=1000000,999983,900000,17 spread=300
      68-medium-skewed: generate.cpp n=100 hand=900000 deck=5000,1000000,300000,1000000 shares=skewed spread=2000
      69-medium-two-suit-hands: generate.cpp n=80 hand=20000 deck=400000,500000,1000,30000 suits=12 spread=1000

      # The number of cards around 2^31 and 2^32.
      70-total-below-2-31: generate.cpp n=1024 hand=2097151 deck=90000,0,50000,700 spread=20
      71-total-exactly-2-31: generate.cpp n=1024 hand=2097152 deck=0,80000,300,70000 spread=20
      72-total-exactly-2-32: generate.cpp n=2048 hand=2097152 deck=500000,400,0,0 spread=50

      # Thousands of players.
      73-all-needs-differ: generate.cpp n=2800 hand=3000 deck=1000000,1000000,1000000,921400 shares=stairs
      74-stairs-two-piles: generate.cpp n=1900 hand=3500000 deck=0,1000000,1000000,5 shares=stairs spread=30
      75-rising-hands: generate.cpp n=5000 hand=2000 deck=1000000,3000,1000000,700000 spread=60 order=rising
      76-falling-hands: generate.cpp n=5000 hand=3900000 deck=900000,1000000,20,0 spread=60 order=falling
      77-single-suit-hands: generate.cpp n=3000 hand=1500 deck=600000,0,1000000,400000 suits=4
      78-three-suit-hands: generate.cpp n=4000 hand=2900000 deck=0,800000,1000000,900000 suits=234 spread=40

      # Degenerate, with 50,000 players.
      79-max-no-cards: generate.cpp n=50000
      80-max-empty-hands: generate.cpp n=50000 hand=80 deck=1000000,1000000,1000000,1000000 shares=equal
      81-max-all-full: generate.cpp n=50000 hand=4000000
      82-max-every-bound: generate.cpp n=50000 hand=4000080 deck=1000000,1000000,1000000,1000000 shares=equal
      83-max-empty-deck: generate.cpp n=50000 hand=1200000 spread=1000 wild=1 order=rising
      84-max-one-takes-all: generate.cpp n=50000 hand=4000000 deck=1000000,1000000,1000000,1000000 short=1

      # A few players miss many cards, so the rivals' cap ends far above the suits that they hold.
      85-max-two-short: generate.cpp n=50000 hand=1000000 deck=1000000,0,700000,0 short=2 shares=equal spread=5000
      86-max-three-short: generate.cpp n=50000 hand=3600000 deck=0,1000000,0,3 short=3 spread=1000
      87-max-ten-short: generate.cpp n=50000 hand=400000 deck=1000000,1000000,40000,1000000 short=10 spread=300
      88-max-one-short: generate.cpp n=50000 hand=2000000 deck=0,0,0,1000000 short=1 spread=20000
      89-max-hundreds-short: generate.cpp n=50000 hand=3000000 deck=1000000,9000,1000000,0 short=300 spread=200
      90-max-wild-hands: generate.cpp n=50000 hand=2000000 deck=1000000,1000000,1000000,1000000 short=40 spread=1000000
      91-max-one-leader: generate.cpp n=50000 hand=900000 deck=300000,1000000,0,1000000 short=50 spread=100 wild=1 order=falling

      # Nearly every player misses cards, and many can win.
      92-max-one-pile: generate.cpp n=50000 hand=3999000 deck=0,0,1000000,0 spread=3
      93-max-two-piles: generate.cpp n=50000 hand=200 deck=1000000,0,1000,1000000 spread=4
      94-max-three-piles: generate.cpp n=50000 hand=3800000 deck=1000000,1000000,1000000,40 spread=2
      95-max-four-piles: generate.cpp n=50000 hand=3990000 deck=1000000,999999,999998,999997 spread=6
      96-max-skewed: generate.cpp n=49999 hand=2500000 deck=200000,1000000,900000,0 shares=skewed spread=8
      97-max-sparse: generate.cpp n=50000 hand=3 deck=70000,30000,1,0
