Feature: The four rules
  The world is a grid of cells, each alive or dead. A cell's neighbours are the eight cells around it,
  and how many of them are alive decides what the cell is in the next generation.

  Scenario: Nothing comes from nothing
    Given a game with no live cells
    When the game takes 1 turn
    Then no cell is alive

  Scenario Outline: Underpopulation: a live cell with fewer than two neighbours dies
    Given a live cell with <count> live neighbours, in every arrangement
    When the game takes 1 turn
    Then that cell is dead

    Examples:
      | count |
      | 0     |
      | 1     |

  Scenario Outline: Overcrowding: a live cell with more than three neighbours dies
    Given a live cell with <count> live neighbours, in every arrangement
    When the game takes 1 turn
    Then that cell is dead

    Examples:
      | count |
      | 4     |
      | 5     |
      | 6     |
      | 7     |
      | 8     |

  Scenario Outline: Survival: a live cell with two or three neighbours stays alive
    Given a live cell with <count> live neighbours, in every arrangement
    When the game takes 1 turn
    Then that cell is alive

    Examples:
      | count |
      | 2     |
      | 3     |

  Scenario Outline: Creation: an empty position comes alive with exactly three neighbours
    Given a dead cell with <count> live neighbours, in every arrangement
    When the game takes 1 turn
    Then that cell is <fate>

    Examples:
      | count | fate  |
      | 0     | dead  |
      | 1     | dead  |
      | 2     | dead  |
      | 3     | alive |
      | 4     | dead  |
      | 5     | dead  |
      | 6     | dead  |
      | 7     | dead  |
      | 8     | dead  |
