import CDeviceHooks
import PhoneRuntime

extension JobScheduler.Lane {
    init(_ queue: device_queue) {
        self = queue.is_main ? .main : .queue(queue.address, isSerial: queue.is_serial)
    }
}

/// Connects the replaced C functions to the scheduler.
func installScheduler() {
    // Made first, so that a replaced function never has to make it.
    _ = JobScheduler.shared
    device_install_scheduler(
        device_scheduler(
            read_clock: { JobScheduler.shared.readClock() },
            enqueue: { queue, delay, work in
                JobScheduler.shared.enqueue(on: JobScheduler.Lane(queue), after: delay, work)
            },
            take_turn: { queue, work in JobScheduler.shared.takeTurn(on: JobScheduler.Lane(queue), work) },
            when: { isReady, work in JobScheduler.shared.when({ isReady() != 0 }, work) },
            block: { timeout, isReady in
                JobScheduler.shared.block(timeout: timeout == device_forever ? nil : timeout) { isReady() != 0 }
            },
            adopt_thread: {
                JobScheduler.shared.isStartingWorker
                    ? nil : Unmanaged.passRetained(JobScheduler.shared.adoptThread()).toOpaque()
            },
            run_adopted: { pointer, work in
                let strand: Strand = Unmanaged<Strand>.fromOpaque(pointer).takeRetainedValue()
                strand.waitForTurn()
                work()
                strand.endTurn()
            }))
}
