/** The canvases: the game's view, the eye's picture, and the map with the route. */

import { contextOf, fields, list, number } from "./dom.js";
import { goalColor } from "./goals.js";

/** @import { Picture, Pictures, Snapshot } from "./timeline.js" */

/** @type {(id: string, picture: Picture | undefined) => void} */
function fill(id, picture) {
  const context = contextOf(id);
  const { canvas } = context;
  if (!picture) return context.clearRect(0, 0, canvas.width, canvas.height);
  if (canvas.width !== picture.width || canvas.height !== picture.height) {
    Object.assign(canvas, { width: picture.width, height: picture.height });
  }
  if (picture instanceof ImageData) context.putImageData(picture, 0, 0);
  else context.drawImage(picture, 0, 0);
}

/** @type {(context: CanvasRenderingContext2D, points: number[][], color: string) => void} */
function drawRoute(context, points, color) {
  Object.assign(context, { strokeStyle: color, lineWidth: 3, lineJoin: "round", lineCap: "round" });
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.stroke();
  const [x, y] = points[points.length - 1];
  context.beginPath();
  context.arc(x, y, 8, 0, 2 * Math.PI);
  context.stroke();
}

/**
 * A map that the page drew for this moment has the player on it. One that a snapshot carried is the whole level,
 * and is moved to keep the player in view.
 * @type {(map: Pictures["map"], snapshot: Snapshot) => void}
 */
function drawMap(map, snapshot) {
  const context = contextOf("map");
  const { width, height } = context.canvas;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  if (!map) return;
  const { picture, origin, zoom } = map;
  /** @param {unknown[]} place */
  const onMap = (place) => [0, 1].map((i) => origin[i] + number(place[i]) * zoom);
  const [x, y] = onMap(list(snapshot.pos));
  if (picture instanceof ImageData) {
    context.putImageData(picture, 0, 0);
  } else {
    context.translate(Math.round(width / 2 - x), Math.round(height / 2 - y));
    context.drawImage(picture, 0, 0);
  }
  const route = list(snapshot.route);
  const corners = route.flatMap((_, i) => (i % 2 ? [onMap(route.slice(i - 1))] : []));
  if (corners.length) drawRoute(context, [[x, y], ...corners], goalColor(fields(snapshot.plan).goal));
  if (picture instanceof ImageData) return;
  context.translate(x, y);
  context.rotate((number(snapshot.angle) * Math.PI) / 180);
  context.fillStyle = "white";
  context.fill(new Path2D("M14 0L-8 9l4-9-4-9z"));
}

/** @type {(pictures: Pictures, snapshot: Snapshot) => void} */
export function showPictures({ view, eye, map }, snapshot) {
  fill("view", view);
  fill("eye-picture", eye);
  drawMap(map, snapshot);
}
