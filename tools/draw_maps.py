"""Draws the map of each sample campaign into resources/samples.

python tools/draw_maps.py

Nothing that the players have yet to find is lettered, since they are shown the same picture.
"""

import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from map_pen import GREEN, INK, STONE, WATER, MapPen
from PySide6.QtGui import QGuiApplication

from frontier_desk.paths import RESOURCES
from frontier_desk.ui.look import load_font

RED_ROOF = "#bf8a62"
DRY_BED = "#e3d3a9"


def dry_gulch(pen):
    pen.river([(0, 405), (160, 360), (380, 425), (620, 400), (820, 430), (1000, 370)], 17)
    pen.road([(0, 225), (1000, 225)], 50)
    pen.road([(520, 60), (520, 380), (535, 450)], 40)
    pen.railway([(0, 58), (500, 52), (1000, 28)])
    pen.house((560, 68, 110, 34), RED_ROOF)
    pen.disc((700, 74), 13, WATER)
    pen.row(130, 290, 194, 1)
    pen.house((300, 116, 84, 78), RED_ROOF)
    pen.row(394, 492, 194, 1)
    pen.row(550, 800, 194, 1)
    pen.row(110, 410, 256, -1)
    pen.house((424, 256, 66, 46), STONE)
    pen.row(550, 690, 256, -1)
    pen.house((702, 256, 62, 78), RED_ROOF)
    pen.fence((770, 258, 84, 62))
    pen.disc((640, 360), 9, STONE, 2)
    pen.cliff([(1000, 172), (900, 180), (850, 130), (900, 84), (1000, 90)])
    pen.trees((20, 330, 130, 30), 7)
    pen.trees((740, 375, 160, 18), 6)
    pen.words((250, 225), "Main Street")
    pen.words((915, 225), "To Red Mesa")
    pen.words((300, 425), "Bitter Creek", turned=10)
    pen.compass((62, 135))


def tombstone(pen):
    for x in (170, 520, 860):
        pen.road([(x, 0), (x, 450)], 38)
    for y in (130, 345):
        pen.road([(0, y), (1000, y)], 46)
    for left, right in ((196, 494), (546, 834), (886, 985)):
        pen.row(left, right, 101, 1)
        pen.row(left, right, 374, -1)
    for left, right in ((546, 834), (886, 985)):
        pen.row(left, right, 159, -1)
        pen.row(left, right, 316, 1)
    pen.house((196, 159, 38, 52))
    pen.house((276, 159, 46, 72), RED_ROOF)
    pen.row(332, 494, 159, -1)
    pen.row(196, 320, 316, 1)
    pen.fence((330, 236, 100, 80))
    pen.house((436, 250, 58, 66), RED_ROOF)
    pen.graves((26, 24, 100, 64))
    pen.rocks((25, 385, 100, 40), 7)
    pen.words((690, 130), "Fremont Street")
    pen.words((340, 345), "Allen Street")
    pen.words((170, 238), "Third Street", turned=-90)
    pen.words((520, 238), "Fourth Street", turned=-90)
    pen.words((860, 238), "Fifth Street", turned=-90)
    pen.compass((76, 248))


def perdition_wells(pen):
    for area in ((150, 362, 120, 62), (282, 366, 100, 62), (395, 362, 110, 56)):
        pen.plot(area, GREEN, "#6f7a4c")
    pen.road([(0, 250), (620, 250), (760, 230), (850, 140)], 38)
    pen.line([(640, 140), (640, 330), (560, 353), (140, 353)], WATER, 5)
    pen.railway([(0, 92), (300, 80), (620, 45), (800, 70), (850, 105)])
    pen.house((190, 100, 104, 32))
    pen.row(130, 400, 226, 1)
    pen.row(170, 540, 274, -1)
    pen.house((440, 130, 38, 94), STONE)
    pen.house((478, 176, 62, 34), STONE)
    pen.house((600, 108, 76, 56), RED_ROOF)
    pen.disc((704, 136), 19, WATER, 2)
    pen.cliff([(1000, 300), (900, 270), (900, 170), (790, 110), (800, 0)])
    pen.cliff([(1000, 190), (950, 150), (890, 60), (900, 0)])
    pen.plot((846, 112, 28, 28), INK)
    pen.rocks((770, 250, 110, 70), 12)
    pen.graves((650, 335, 100, 66))
    pen.trees((548, 175, 60, 45), 5)
    pen.trees((30, 290, 90, 110), 12)
    pen.words((330, 250), "Company Street")
    pen.words((90, 68), "The ore line", turned=-2)
    pen.compass((62, 180))


def san_lazaro(pen):
    pen.river([(300, 0), (340, 120), (270, 260), (380, 380), (560, 400), (640, 450)], 26, DRY_BED)
    pen.road([(0, 330), (150, 300), (260, 235), (400, 232)], 32)
    pen.cliff([(1000, 330), (900, 300), (920, 130), (800, 30), (520, 50), (380, 0)])
    pen.plot((520, 100, 310, 250), "#e4d0a0", STONE, 8)
    pen.plot((516, 96, 318, 258), None)
    pen.plot((512, 210, 16, 44), "#e4d0a0", "#e4d0a0")
    for top in (198, 250):
        pen.plot((511, top, 18, 16), STONE)
    pen.plot((650, 130, 156, 76), "#d9c7a4", INK, 4)
    pen.plot((616, 126, 38, 38), STONE, INK, 2)
    for x in range(680, 790, 26):
        for y in (148, 188):
            pen.disc((x, y), 3.5, STONE)
    for x in range(660, 800, 36):
        pen.plot((x, 296, 36, 44), "#d9c7a4", INK, 2)
    pen.disc((610, 270), 11, STONE, 2)
    pen.graves((430, 105, 68, 64))
    pen.rocks((670, 212, 130, 22), 8)
    pen.rocks((410, 270, 90, 70), 9)
    pen.trees((90, 150, 150, 70), 7)
    pen.trees((545, 305, 40, 25), 2)
    pen.words((130, 295), "From Ocotillo", turned=-17)
    pen.words((470, 391), "The dry wash", turned=7)
    pen.compass((62, 85))


def meridian_crossing(pen):
    pen.river([(0, 60), (90, 130), (60, 300), (180, 450)], 11)
    pen.road([(420, 450), (430, 330), (420, 260)], 30)
    pen.road([(170, 335), (620, 335)], 30)
    pen.railway([(640, 0), (690, 200), (780, 450)], "#cdb98c")
    pen.railway([(0, 190), (1000, 190)])
    pen.plot((280, 202, 330, 22), "#cdb283")
    pen.house((360, 228, 124, 46), RED_ROOF)
    pen.house((560, 206, 22, 13))
    pen.disc((790, 148), 22, STONE, 2)
    pen.disc((790, 148), 16, WATER)
    pen.row(190, 400, 356, -1)
    pen.row(452, 620, 356, -1)
    pen.fence((270, 95, 120, 66))
    pen.house((400, 118, 92, 46))
    pen.trees((95, 220, 40, 90), 7)
    pen.cliff([(1000, 345), (910, 330), (860, 280), (920, 240), (1000, 245)])
    pen.words((915, 168), "To Cheyenne")
    pen.words((765, 350), "Surveyed, never built", 11, turned=70)
    pen.compass((925, 85))


MAPS = {
    "nwod-1875": dry_gulch,
    "boot-hill": tombstone,
    "deadlands": perdition_wells,
    "lotow": san_lazaro,
    "twtw": meridian_crossing,
}

if __name__ == "__main__":
    app = QGuiApplication([])
    load_font("SourceSerif4-Italic")
    for game_id, draw in MAPS.items():
        pen = MapPen()
        draw(pen)
        (RESOURCES / "samples" / f"{game_id}.png").write_bytes(pen.finish())
