/** The device's camera: opening it, choosing one, its torch, and letting it go. */
import { Icon, toast } from "../../controls/index.js";
import { html, useEffect, useRef, useState } from "../../lib.js";
import { stored } from "../../stored.js";
import { CameraIcon } from "../buttons.js";

const chosen = stored("camera", "");

const NO_START = "The camera would not start.";
/** @type {Record<string, string>} */
const FAILURES = {
  NotAllowedError: "The browser was not allowed to use the camera. Allow it in this site’s settings.",
  NotFoundError: "This device has no camera that the browser can use.",
  NotReadableError: "Another app is using the camera.",
};

/** The camera runs while the component is drawn and the page is in view. Give `video` to a video element as its ref. */
export function useLens(wish = { width: 1600, height: 1200, frameRate: 20 }) {
  const video = useRef(/** @type {HTMLVideoElement | null} */ (null));
  const [track, setTrack] = useState(/** @type {MediaStreamTrack | null} */ (null));
  const [cameras, setCameras] = useState(/** @type {string[]} */ ([]));
  const [aspect, setAspect] = useState(0);
  const [failure, setFailure] = useState("");
  const visible = useVisible();

  useEffect(() => {
    if (!visible) return;
    // A call or another app may have taken the camera while the page was hidden.
    setFailure("");
    let wanted = true;
    /** @type {MediaStreamTrack | undefined} */
    let opened;
    const opening = openCamera(chosen.value, wish);
    opening.then(show, (error) => wanted && setFailure(FAILURES[error.name] ?? NO_START));

    /** @param {MediaStream} stream */
    async function show(stream) {
      const element = video.current;
      if (!wanted || !element) return;
      [opened] = stream.getVideoTracks();
      opened.onended = () => setFailure("The camera has stopped.");
      element.onresize = () => setAspect(element.videoWidth / element.videoHeight || 0);
      element.srcObject = stream;
      // Under Low Power Mode, Safari does not honour `autoplay`. Being interrupted by the next camera is no failure.
      element.play().catch((error) => error.name === "AbortError" || setFailure(NO_START));
      setTrack(opened);
      const devices = await navigator.mediaDevices.enumerateDevices();
      setCameras(devices.filter(({ kind }) => kind === "videoinput").map(({ deviceId }) => deviceId));
    }

    return () => {
      wanted = false;
      setTrack(null);
      // It may be closed while the browser is still asking for permission.
      opening.then((stream) => stream.getVideoTracks()[0].stop()).catch(() => {});
      // Phones open no second camera until the first is let go.
      opened?.stop();
    };
  }, [visible, chosen.value]);

  return { video, track, cameras, failure, aspect: aspect || 4 / 3, running: Boolean(track && aspect && !failure) };
}

/** The chosen camera while it is still there, and otherwise the one that faces away.
 * @param {string} id @param {MediaTrackConstraints} wish Bare numbers are ideals, not demands. */
function openCamera(id, wish) {
  /** @param {MediaTrackConstraints} which */
  const open = (which) => navigator.mediaDevices.getUserMedia({ video: { ...which, ...wish } });
  if (!id) return open({ facingMode: "environment" });
  return open({ deviceId: { exact: id } }).catch((error) => {
    if (error.name === "NotAllowedError") throw error;
    return open({ facingMode: "environment" });
  });
}

function useVisible() {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return visible;
}

/** @param {{lens: ReturnType<typeof useLens>}} props */
export function Video({ lens }) {
  return html`<video ref=${lens.video} playsinline muted aria-label="What the camera sees"></video>`;
}

/** The torch and the choice of camera, where there are any. @param {{lens: ReturnType<typeof useLens>}} props */
export function LensTools({ lens: { track, cameras } }) {
  const [lit, setLit] = useState(/** @type {MediaStreamTrack | null} */ (null));
  if (!track) return null;
  // The DOM's types do not know the torch yet.
  const { torch } = /** @type {{torch?: boolean}} */ (track.getCapabilities?.() ?? {});

  const switchTorch = () => {
    const wish = /** @type {MediaTrackConstraintSet} */ ({ torch: lit !== track });
    track.applyConstraints({ ...track.getConstraints(), advanced: [wish] }).then(
      () => setLit(lit === track ? null : track),
      () => toast("The torch would not switch.", { bad: true }),
    );
  };
  const nextCamera = () => {
    chosen.value = cameras[(cameras.indexOf(track.getSettings().deviceId ?? "") + 1) % cameras.length];
  };

  return html`${
    torch &&
    html`<button type="button" class="tool" aria-pressed=${lit === track} onClick=${switchTorch}>
      <${CameraIcon} name="torch" />Torch
    </button>`
  }
  ${
    cameras.length > 1 &&
    html`<button type="button" class="tool" aria-label="Switch camera" onClick=${nextCamera}>
      <${Icon} name="again" />Switch
    </button>`
  }`;
}
